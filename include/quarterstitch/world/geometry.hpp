#pragma once

#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/physics/gravity.hpp"

namespace qs::world {

using physics::Box;
using physics::box_of;
using physics::Cell;
using physics::Ticks;
using physics::Vec2;

/// One screen, in tiles. A smaller room is centred, and a larger one scrolls.
inline constexpr int screen_columns = 32;
inline constexpr int screen_rows = 18;

/// A rectangle of cells.
struct Area {
  int column = 0;
  int row = 0;
  int width = 1;
  int height = 1;

  friend bool operator==(const Area&, const Area&) = default;
};

constexpr Area area_of(Cell cell) { return {cell.column, cell.row}; }

constexpr Cell corner_of(const Area& area) { return {area.column, area.row}; }

constexpr Box box_of(const Area& area) {
  return {box_of(Cell{area.column, area.row}).min,
          box_of(Cell{area.column + area.width - 1, area.row + area.height - 1}).max};
}

}  // namespace qs::world
