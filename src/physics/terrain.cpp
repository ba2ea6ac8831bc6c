#include "quarterstitch/physics/terrain.hpp"

#include <cmath>

#include "quarterstitch/physics/gravity.hpp"

namespace qs::physics {
namespace {

constexpr double half_body = body_size / 2;

/// Walks the grid lines that the body's leading edge would cross, and stops at the first with a solid behind it.
Sweep sweep_cells(const Terrain& terrain, Vec2 centre, Vec2 direction, double distance) {
  const double edge = dot(centre, direction) + half_body;
  const bool horizontal = direction.x != 0;
  const bool backward = direction.x + direction.y < 0;
  for (int line = tile_index_before(edge) + 1; line * tile_size < edge + distance; ++line) {
    const int ahead = backward ? -line - 1 : line;
    const double across = horizontal ? centre.y : centre.x;
    for (int lane = tile_index(across - half_body); lane * tile_size < across + half_body; ++lane) {
      if (terrain.is_solid(horizontal ? Cell{ahead, lane} : Cell{lane, ahead})) {
        return {.distance = line * tile_size - edge, .blocked = true};
      }
    }
  }
  return {.distance = distance};
}

}  // namespace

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
