#pragma once

#include "quarterstitch/world/keys.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/plan.hpp"

// A quarter turn of a whole room, the way that gravity turns. `rows` is the room's height before it.
namespace qs::world {

inline Vec2 rotated(Vec2 v) { return {-v.y, v.x}; }
inline Vec2 rotated(Vec2 point, int rows) { return {rows * physics::tile_size - point.y, point.x}; }
inline Cell rotated(Cell cell, int rows) { return {rows - 1 - cell.row, cell.column}; }

inline Area rotated(const Area& area, int rows) {
  return {rows - area.row - area.height, area.column, area.height, area.width};
}

inline Tile rotated(Tile tile) {
  if (tile == Tile::side_seam) return Tile::upright_seam;
  if (tile == Tile::upright_seam) return Tile::side_seam;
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
  for (Moth& moth : turned.moths) moth = {rotated(moth.from, rows), rotated(moth.to, rows), moth.period, moth.phase};
  for (Popup& popup : turned.popups) {
    popup = {rotated(popup.area, rows), rotated(popup.points), rotated(popup.trigger, rows), popup.delay};
  }
  for (Zone& zone : turned.zones) {
    zone = {zone.type, rotated(zone.area, rows), rotated(zone.push), rotated(zone.gust), zone.period};
  }
  for (Sign& sign : turned.signs) sign.at = rotated(sign.at, rows);
  for (Cell& stop : turned.track.stops) stop = rotated(stop, rows);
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
