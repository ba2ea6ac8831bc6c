#include "quarterstitch/physics/terrain.hpp"

#include <cmath>

#include "quarterstitch/physics/gravity.hpp"

namespace qs::physics {

namespace {

/// `sweep`, against cells alone. It walks the grid lines that the leading edge would cross, and stops at the first
/// with a solid behind it.
Sweep sweep_cells(const Terrain& terrain, Vec2 centre, Vec2 direction, double distance) {
  constexpr double half_body = body_size / 2;
  const double edge = dot(centre, direction) + half_body;
  const int last_line = tile_index_before(edge + distance);
  for (int line = tile_index_before(edge) + 1; line <= last_line; ++line) {
    const bool horizontal = direction.x != 0;
    const int ahead = direction.x + direction.y < 0 ? -line - 1 : line;
    const double across = horizontal ? centre.y : centre.x;
    const int first = tile_index(across - half_body);
    const int last = tile_index_before(across + half_body);  // A body is narrower than a tile, so two lanes at most.
    const auto is_solid = [&](int lane) {
      return terrain.is_solid(horizontal ? Cell{ahead, lane} : Cell{lane, ahead});
    };
    if (is_solid(first) || (last != first && is_solid(last)))
      return {.distance = line * tile_size - edge, .blocked = true};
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
