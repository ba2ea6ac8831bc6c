#pragma once

#include <optional>

#include "budget.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::solver {

/// Enough above `careful_slack` that other seeds would agree. More than this may be traded for a simpler route.
inline constexpr double ample_slack = 0.92;

/// A route's last line is within the hour, and a replay goes on a little past that.
inline constexpr world::Ticks latest_clear = world::max_route_duration + world::replay_overrun;

/// Plays a route on from `state`, and says whether it clears the room by `until` without unravelling.
inline bool clears(const world::Room& room, world::State& state, const world::Route& route, world::Ticks until,
                   Budget& budget) {
  world::Keys keys;
  auto next = route.begin();
  while (state.phase == world::Phase::playing && state.clock < until) {
    for (; next != route.end() && next->tick <= state.clock; ++next) keys = next->keys;
    budget.play_tick(room, state, keys);
  }
  return state.phase == world::Phase::cleared;
}

/// `slack`, from any state and within a budget.
double slack(const world::Room& room, const world::State& from, const world::Route& route, Budget& budget,
             std::optional<world::Ticks> until = {});

}  // namespace qs::solver
