#pragma once

#include "quarterstitch/world/route.hpp"
#include "quarterstitch/world/step.hpp"

namespace qs::world {

inline constexpr Ticks replay_overrun = physics::to_ticks(5);

/// Where a replay stops unless told otherwise: that long past the route's last change.
Ticks default_end(const Route& route);

/// The route with a line at its finish, if it ends with so long a stretch that a replay would stop too soon.
Route lasting_until(Route route, Ticks finish);

/// Plays a route from the room's beginning until it is cleared or the clock reaches `until`, calling
/// `watch(state, events)` after each tick. Returns the last state.
template <class Watch>
State replay(const Room& room, const Route& route, Ticks until, Watch&& watch) {
  State state = begin(room);
  Keys keys;
  auto next = route.begin();
  while (state.clock < until && state.phase != Phase::cleared) {
    for (; next != route.end() && next->tick <= state.clock; ++next) keys = next->keys;
    const Events events = step(room, state, keys);
    watch(static_cast<const State&>(state), events);
  }
  return state;
}

State replay(const Room& room, const Route& route, Ticks until);
State replay(const Room& room, const Route& route);

/// The state itself, or for a runner that is unravelling, the one in which it comes back if no key is held.
State once_back(const Room& room, State state);

}  // namespace qs::world
