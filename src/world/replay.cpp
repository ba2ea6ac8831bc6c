#include "quarterstitch/world/replay.hpp"

#include <algorithm>

namespace qs::world {

Ticks default_end(const Route& route) { return (route.empty() ? 0 : route.back().tick) + replay_overrun; }

Route lasting_until(Route route, Ticks finish) {
  const Ticks last = std::min(finish, max_route_duration);
  const bool is_tight = finish + physics::to_ticks(1) > default_end(route);
  if (is_tight && (route.empty() || route.back().tick < last)) route.push_back({last, keys_at(route, last)});
  return route;
}

State replay(const Room& room, const Route& route, Ticks until) {
  return replay(room, route, until, [](const State&, Events) {});
}

State replay(const Room& room, const Route& route) { return replay(room, route, default_end(route)); }

State once_back(const Room& room, State state) {
  while (state.phase == Phase::unravelling) step(room, state, {});
  return state;
}

}  // namespace qs::world
