#pragma once

#include <limits>

#include "clocks.hpp"
#include "coverage.hpp"
#include "estimate.hpp"

namespace qs::solver {

inline constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();

enum class Pace : std::uint8_t {
  coarse,   ///< Moves of 0.16 s: finds most routes several times sooner, but its failure proves little.
  fine,     ///< Moves of 0.08 s.
  careful,  ///< Moves of 0.15 s, with jittered copies.
};

struct Search {
  Pace pace = Pace::coarse;
  std::optional<int> max_turns;
  std::uint64_t max_states = unbounded;  ///< Past this it counts as out of time.
  float turn_cost = 0.3F;                ///< In seconds of play.
  Timing timing = Timing::rough;
};

struct Finding {
  Verdict verdict = Verdict::exhausted;
  std::optional<world::Route> route;  ///< A careful search that fails still gives the one with the most slack.

  double slack = -1;             ///< Of a careful search's route.
  bool passed_the_hour = false;  ///< It gave up on a state only because a route may not be longer.
};

/// Weighted A* with a penalty for crowding, over moves of a fixed length, and waits.
Finding search(const world::Room& room, const Search& what, Estimate& estimate, Coverage& coverage, Budget& budget);

}  // namespace qs::solver
