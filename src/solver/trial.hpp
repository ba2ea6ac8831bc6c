#pragma once

#include <optional>

#include "quarterstitch/world/replay.hpp"

namespace qs::solver {

/// Enough above `careful_slack` that other seeds would agree. More than this may be traded for a simpler route.
inline constexpr double ample_slack = 0.92;

/// Plays a route on from `state`, and says whether it clears the room by `until` without unravelling.
inline bool clears(const world::Room& room, world::State& state, const world::Route& route, world::Ticks until) {
  world::Keys keys;
  auto next = route.begin();
  while (state.phase == world::Phase::playing && state.clock < until) {
    for (; next != route.end() && next->tick <= state.clock; ++next) keys = next->keys;
    step(room, state, keys);
  }
  return state.phase == world::Phase::cleared;
}

}  // namespace qs::solver
