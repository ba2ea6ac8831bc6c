#pragma once

#include <cmath>

#include "quarterstitch/physics/terrain.hpp"

namespace qs::physics {

/// Whether a move along one axis takes the body's leading edge over no grid line.
inline bool stays_in_its_cells(double centre, double displacement) {
  const double edge = (displacement > 0 ? centre : -centre) + body_size / 2;
  return tile_index_before(edge) == tile_index_before(edge + std::abs(displacement));
}

/// `sweep`, against cells alone. It walks the grid lines that the leading edge would cross, and stops at the first
/// with a solid behind it. Inline, since it is most of a tick's work.
inline Sweep sweep_cells(const Terrain& terrain, Vec2 centre, Vec2 direction, double distance) {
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

}  // namespace qs::physics
