#pragma once

#include <functional>

#include "clocks.hpp"
#include "coverage.hpp"
#include "estimate.hpp"
#include "quarterstitch/solver/seeker.hpp"
#include "runs.hpp"

namespace qs::solver {

struct Search {
  Pace pace = Pace::brisk;
  std::optional<int> max_turns;
  std::uint64_t max_states = unbounded;
  float turn_cost = 0.3F;  ///< In seconds of play.
  Timing timing = Timing::rough;

  // As in a `Quest`.
  float slip_cost = 0;
  float pickup_reward = 0;
  StateTest arrives{};
  StateTest shuns{};

  /// If there is one, it is given every route that arrives, and the search goes on.
  std::function<void(const world::State&, world::Route)> collect{};
};

struct Finding {
  Verdict verdict = Verdict::exhausted;
  std::optional<world::Route> route;  ///< A careful search that fails still gives the one with the most slack.

  world::State end{};            ///< Of the route.
  double slack = -1;             ///< Of a careful search's route.
  bool passed_the_hour = false;  ///< It gave up on a state only because a route may not be longer.
};

/// Weighted A* with a penalty for crowding, over moves of a fixed length, and waits.
Finding search(const world::Room& room, const world::State& from, const Search& what, Estimate& estimate,
               Coverage& coverage, Budget& budget);

}  // namespace qs::solver
