#include "quarterstitch/world/replay.hpp"

namespace qs::world {

Ticks default_end(const Route& route) { return (route.empty() ? 0 : route.back().tick) + physics::to_ticks(5); }

State replay(const Room& room, const Route& route, Ticks until) {
  return replay(room, route, until, [](const State&, Events) {});
}

State replay(const Room& room, const Route& route) { return replay(room, route, default_end(route)); }

}  // namespace qs::world
