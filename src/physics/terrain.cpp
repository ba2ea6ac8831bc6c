#include "quarterstitch/physics/terrain.hpp"

#include <cmath>

#include "cells.hpp"
#include "quarterstitch/physics/gravity.hpp"

namespace qs::physics {

Sweep sweep(const Terrain& terrain, Vec2 centre, Vec2 direction, double distance) {
  Sweep nearest = sweep_cells(terrain, centre, direction, distance);
  for (const Obstacle& obstacle : terrain.obstacles()) {
    const Split offset = split(obstacle.position - centre, direction);
    const double gap = offset.fall - body_size;
    if (gap < 0 || std::abs(offset.along) >= body_size) continue;

    // Of two met at once the slower counts, whatever their order.
    const double speed = dot(obstacle.velocity, direction);
    const bool ties = nearest.blocked && gap == nearest.distance;
    if (gap < nearest.distance || (ties && speed < nearest.blocker_speed)) {
      nearest = {.distance = gap, .blocked = true, .blocker_speed = speed};
    }
  }
  return nearest;
}

bool is_flush(const Terrain& terrain, Vec2 centre, Vec2 direction) {
  return sweep(terrain, centre, direction, least_length).blocked;
}

}  // namespace qs::physics
