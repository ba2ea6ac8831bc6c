#pragma once

#include <vector>

#include "quarterstitch/world/geometry.hpp"
#include "quarterstitch/world/keys.hpp"

namespace qs::world {

inline constexpr Ticks max_route_duration = physics::to_ticks(3600);

/// From this tick on, exactly these keys are held.
struct KeyChange {
  Ticks tick = 0;
  Keys keys;

  friend bool operator==(const KeyChange&, const KeyChange&) = default;
};

/// Recorded input, by rising tick. Nothing is held before the first change.
using Route = std::vector<KeyChange>;

Keys keys_at(const Route& route, Ticks tick);

/// Notes that `keys` are held from `tick` on, forgetting whatever the route had from then.
void record(Route& route, Ticks tick, Keys keys);

/// `first` until that tick, and `rest` from then on.
Route continued(Route first, Ticks at, const Route& rest);

}  // namespace qs::world
