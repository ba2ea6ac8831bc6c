#pragma once

#include "quarterstitch/world/keys.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/plan.hpp"

// A quarter turn of a whole room, the way that gravity turns. `rows` is the room's height before it.
namespace qs::world {

inline Vec2 rotated(Vec2 v) { return {-v.y, v.x}; }
inline Vec2 rotated(Vec2 point, int rows) { return {rows * physics::tile_size - point.y, point.x}; }
inline Cell rotated(Cell cell, int rows) { return {rows - 1 - cell.row, cell.column}; }

inline Tile rotated(Tile tile) {
  if (!is_needles(tile)) return tile;
  const int points = physics::direction_index(rotated(needles_direction(tile)));
  return static_cast<Tile>(static_cast<int>(Tile::needles_down) + points);
}

inline Plan rotated(const Plan& plan) {
  const int rows = plan.tiles.rows();
  Plan turned = plan;
  turned.gravity = rotated(plan.gravity);
  turned.tiles = {rows, plan.tiles.columns()};
  plan.tiles.for_each([&](Cell cell, Tile tile) { turned.tiles[rotated(cell, rows)] = rotated(tile); });
  return turned;
}

/// Keys with left and right read as directions along the floor, made into the keys that a player would hold.
inline Keys on_screen(Keys along_floor, Vec2 gravity) {
  if (gravity != physics::up) return along_floor;
  Keys keys = along_floor;
  keys.set(Key::left, along_floor.has(Key::right));
  keys.set(Key::right, along_floor.has(Key::left));
  return keys;
}

}  // namespace qs::world
