#pragma once

#include <cstdint>
#include <optional>

#include "quarterstitch/solver/seeker.hpp"

namespace qs::review {

/// What would get a player out of a dead end.
enum class Remedy : std::uint8_t { retry, restart };

/// The first thing to do on a way that clears the room.
struct Step {
  world::State from;       ///< For a runner that is unravelling, where it comes back.
  world::Route route;      ///< The whole way, with nothing before that state's clock.
  world::Ticks until = 0;  ///< Where on the room's clock the step ends.
};

/// With neither, the search could not tell, or found no way even from the room's beginning.
struct Advice {
  std::optional<Step> step{};
  std::optional<Remedy> remedy{};
  std::uint64_t states = 0;  ///< About how many it took.
};

/// For a player who asks. Where a brief search fails, it looks for a way back to the room's proof before it tries a
/// long one.
Advice hint_for(const solver::Seeker& seeker, const world::State& state, const std::optional<world::Route>& proof = {});

/// For one who has not asked, so it gives no step. It says nothing of a runner that is in the air or in danger, since
/// the way out of that may be finer than a search can see.
Advice look_for_dead_end(const solver::Seeker& seeker, const world::State& state);

}  // namespace qs::review
