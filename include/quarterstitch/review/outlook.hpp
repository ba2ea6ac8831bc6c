#pragma once

#include <cstdint>
#include <optional>

#include "quarterstitch/solver/seeker.hpp"

namespace qs::review {

/// Whether the room can be cleared from some state.
struct Outlook {
  std::optional<world::Route>
      route{};                ///< It has nothing before that state's clock. It may bank at a flower and retry.
  bool is_exhausted = false;  ///< With no route: every state was tried. Otherwise the search was cut short.
  std::uint64_t states = 0;   ///< About how many it took.
};

/// A tidy route is fit to be shown, and takes longer to find.
enum class Tidiness : bool { any, tidy };

Outlook outlook_from(const solver::Seeker& seeker, const world::State& state, Tidiness tidiness = Tidiness::any);

}  // namespace qs::review
