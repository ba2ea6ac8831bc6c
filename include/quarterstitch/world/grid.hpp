#pragma once

#include <cstddef>
#include <vector>

#include "quarterstitch/world/geometry.hpp"

namespace qs::world {

/// One value for each cell of a room.
template <class Value>
class Grid {
 public:
  Grid() = default;
  Grid(int columns, int rows, Value fill = {})
      : columns_(columns), rows_(rows), values_(static_cast<std::size_t>(columns) * rows, fill) {}

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  Area area() const { return {0, 0, columns_, rows_}; }

  bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.column) < static_cast<unsigned>(columns_) &&
           static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows_);
  }

  /// The cell must be on the grid.
  Value& operator[](Cell cell) { return values_[index(cell)]; }
  const Value& operator[](Cell cell) const { return values_[index(cell)]; }

  Value at_or(Cell cell, Value outside) const { return contains(cell) ? (*this)[cell] : outside; }

  /// Calls `visit(cell, value)` in reading order.
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) visit(Cell{column, row}, (*this)[{column, row}]);
    }
  }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.row) * columns_ + cell.column; }

  int columns_ = 0;
  int rows_ = 0;
  std::vector<Value> values_;
};

/// Spreads from `start` through side-by-side cells. `enter(cell)` says whether to go on through a cell; it is asked
/// again on every approach, so it must mark what it accepts, and must refuse cells beyond some bound.
template <class Enter>
void flood(Cell start, Enter&& enter) {
  if (!enter(start)) return;
  std::vector<Cell> reached{start};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Vec2 direction : physics::directions) {
      const Cell cell = neighbour(reached[next], direction);
      if (enter(cell)) reached.push_back(cell);
    }
  }
}

}  // namespace qs::world
