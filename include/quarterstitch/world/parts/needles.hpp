#pragma once

#include <optional>

#include "quarterstitch/world/part.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::world {

constexpr bool is_needles(Tile tile) { return Tile::needles_down <= tile && tile <= Tile::needles_right; }

/// Which way a tile of needles points; its base is on the other side.
constexpr Vec2 needles_direction(Tile needles) {
  return physics::directions[static_cast<int>(needles) - static_cast<int>(Tile::needles_down)];
}

constexpr Tile needles_pointing(Vec2 points) {
  return static_cast<Tile>(static_cast<int>(Tile::needles_down) + physics::direction_index(points));
}

/// Where needles hurt: the half of their cells nearest the base, less a margin at each side.
Box needles_box(Cell cell, Vec2 points);

bool needles_hurt(const Room& room, const Box& box);

/// A warning, with no place yet, if needles in this cell have nothing at their base that is ever solid.
std::optional<Problem> find_loose_needles(const Plan& plan, Cell cell, Vec2 points);

}  // namespace qs::world
