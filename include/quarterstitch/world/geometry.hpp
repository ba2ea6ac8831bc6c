#pragma once

#include <algorithm>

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

constexpr Cell far_corner_of(const Area& area) { return {area.column + area.width - 1, area.row + area.height - 1}; }

/// The least that holds both cells.
constexpr Area area_between(Cell a, Cell b) {
  const auto [left, right] = std::minmax(a.column, b.column);
  const auto [top, bottom] = std::minmax(a.row, b.row);
  return {left, top, right - left + 1, bottom - top + 1};
}

constexpr bool contains(const Area& area, Cell cell) {
  return cell.column >= area.column && cell.row >= area.row && cell.column - area.column < area.width &&
         cell.row - area.row < area.height;
}

/// The cell of the area that is nearest.
constexpr Cell nearest_in(const Area& area, Cell cell) {
  return {std::clamp(cell.column, area.column, far_corner_of(area).column),
          std::clamp(cell.row, area.row, far_corner_of(area).row)};
}

constexpr Box box_of(const Area& area) { return {box_of(corner_of(area)).min, box_of(far_corner_of(area)).max}; }

}  // namespace qs::world
