#pragma once

#include <algorithm>

#include "quarterstitch/physics/units.hpp"
#include "quarterstitch/physics/vec2.hpp"

namespace qs::physics {

/// An upright rectangle, in px.
struct Box {
  Vec2 min;  ///< Top left.
  Vec2 max;  ///< Bottom right.

  friend constexpr bool operator==(const Box&, const Box&) = default;
};

constexpr Box square(Vec2 centre, double side) {
  const Vec2 half{side / 2, side / 2};
  return {centre - half, centre + half};
}

constexpr Vec2 centre_of(const Box& box) { return (box.min + box.max) * 0.5; }

/// Boxes that only lie flush do not overlap.
constexpr bool overlaps(const Box& a, const Box& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/// All four edges count as inside, so that the answer survives rotating the room.
constexpr bool contains(const Box& box, Vec2 point) {
  return box.min.x <= point.x && point.x <= box.max.x && box.min.y <= point.y && point.y <= box.max.y;
}

/// The point of the box that is nearest. Along an axis on which it is inside out, that is its `min`.
constexpr Vec2 nearest_in(const Box& box, Vec2 point) {
  return {std::max(box.min.x, std::min(point.x, box.max.x)), std::max(box.min.y, std::min(point.y, box.max.y))};
}

/// How far the box extends along one of the four axis directions: the greatest `dot(point, direction)` in it.
constexpr double reach(const Box& box, Vec2 direction) {
  return dot(direction.x + direction.y > 0 ? box.max : box.min, direction);
}

/// A tile's place, counted from 0 at the top left.
struct Cell {
  int column = 0;
  int row = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
};

/// The next cell in one of the four axis directions.
constexpr Cell neighbour(Cell cell, Vec2 direction) {
  return {cell.column + static_cast<int>(direction.x), cell.row + static_cast<int>(direction.y)};
}

constexpr Vec2 centre_of(Cell cell) { return {(cell.column + 0.5) * tile_size, (cell.row + 0.5) * tile_size}; }
constexpr Box box_of(Cell cell) { return square(centre_of(cell), tile_size); }

/// The column or row that holds a coordinate; on a grid line, the later one.
constexpr int tile_index(double coordinate) {
  // The bias makes truncation round down. Adding it also rounds away the product's error, which is far smaller than
  // the gap between two quantised lengths; so this is exact for them, with no division and no branch.
  constexpr int bias = 1 << 20;
  return static_cast<int>(coordinate * (1 / tile_size) + bias) - bias;
}

/// The column or row that holds a coordinate; on a grid line, the earlier one.
constexpr int tile_index_before(double coordinate) { return -tile_index(-coordinate) - 1; }

constexpr Cell cell_at(Vec2 point) { return {tile_index(point.x), tile_index(point.y)}; }

/// Calls `visit(cell)` for each cell that the box overlaps.
template <class Visit>
constexpr void for_each_cell(const Box& box, Visit&& visit) {
  const Cell first = cell_at(box.min);
  const Cell last{tile_index_before(box.max.x), tile_index_before(box.max.y)};
  for (int row = first.row; row <= last.row; ++row) {
    for (int column = first.column; column <= last.column; ++column) visit(Cell{column, row});
  }
}

}  // namespace qs::physics
