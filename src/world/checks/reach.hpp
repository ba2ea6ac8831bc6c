#pragma once

#include <cstdint>
#include <vector>

#include "quarterstitch/world/grid.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::world {

enum class Gates : std::uint8_t { open, shut };

/// The cells that something which could fly would reach from some starts. Seams and patches do not stop it, since both
/// open at some time; and a body may leave the grid a little way, so a ring of cells beyond it joins its open edges.
class Reach {
 public:
  Reach(const Grid<Tile>& tiles, const std::vector<Cell>& starts, Gates gates);

  bool has(Cell cell) const { return reached_.at_or(with_ring(cell), 0) != 0; }

 private:
  static Cell with_ring(Cell cell) { return {cell.column + 1, cell.row + 1}; }

  Grid<std::uint8_t> reached_;
};

}  // namespace qs::world
