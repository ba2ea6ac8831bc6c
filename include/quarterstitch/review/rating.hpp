#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "quarterstitch/review/crew.hpp"
#include "quarterstitch/review/player.hpp"
#include "quarterstitch/solver/solve.hpp"

namespace qs::review {

inline constexpr int most_attempts = 10'000;
inline constexpr int last_seed = 65'535;

struct Settings {
  Hands hands = average_hands;
  int attempts = 200;                   ///< From 1 to `most_attempts`.
  std::uint32_t seed = 0;               ///< Up to `last_seed`.
  std::optional<world::Route> proof{};  ///< One more route to choose from, if it clears without unravelling.
};

/// Where the most attempts failed.
struct HardestMoment {
  world::Cell cell;
  world::Ticks time = 0;
  std::optional<world::Harm> harm;  ///< With none, they lost their way there and gave up.
  double share = 0;                 ///< Of all attempts.
};

/// How the model player fares in a room.
struct Rating {
  solver::Result search;          ///< The solver's word on the room, in a bounded search.
  std::vector<solver::Way> ways;  ///< All that clear it. The first is the one that the player does best with.
  std::vector<Attempt> attempts;  ///< None, if there is no way.
  bool proof_clears = false;

  double share_that(Ending ending) const;
  double clear_rate() const { return share_that(Ending::cleared); }

  /// From 1, where every attempt clears, to 10, where none does. It is rounded to a tenth.
  double difficulty() const;
};

/// Finds a few ways through the seeker's room, lets the model player practise each, and counts fresh attempts at the
/// best.
Rating rate(const solver::Seeker& seeker, const Settings& settings, const Crew& crew = {});

/// Makes a rating that has a way into the one that these settings would give, which differ only in having more
/// attempts.
void play_on(const solver::Seeker& seeker, Rating& rating, const Settings& settings, const Crew& crew = {});

/// Nothing if no attempt failed.
std::optional<HardestMoment> hardest_moment(const world::Room& room, const std::vector<Attempt>& attempts);

/// Where the runner went, every few px.
std::vector<world::Vec2> path_of(const world::Room& room, const Attempt& attempt);

}  // namespace qs::review
