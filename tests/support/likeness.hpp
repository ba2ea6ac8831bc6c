#pragma once

#include "quarterstitch/world/grid.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::test {

/// Of the cells that are open in either, the share that are open in both.
inline double likeness(const world::Grid<world::Tile>& a, const world::Grid<world::Tile>& b) {
  using world::Tile;
  int both = 0;
  int either = 0;
  a.for_each([&](world::Cell cell, Tile tile) {
    both += tile != Tile::cloth && b.at_or(cell, Tile::cloth) != Tile::cloth ? 1 : 0;
    either += tile != Tile::cloth ? 1 : 0;
  });
  b.for_each([&](world::Cell, Tile tile) { either += tile != Tile::cloth ? 1 : 0; });
  return static_cast<double>(both) / (either - both);
}

}  // namespace qs::test
