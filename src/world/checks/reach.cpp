#include "checks/reach.hpp"

namespace qs::world {

Reach::Reach(const Grid<Tile>& tiles, const std::vector<Cell>& starts, Gates gates)
    : reached_(tiles.columns() + 2, tiles.rows() + 2) {
  const auto enter = [&](Cell cell) {
    const Tile tile = tiles.at_or(cell, Tile::air);
    if (tile == Tile::cloth || (tile == Tile::gate && gates == Gates::shut)) return false;
    if (reached_.at_or(with_ring(cell), 1) != 0) return false;
    reached_[with_ring(cell)] = 1;
    return true;
  };
  for (const Cell start : starts) flood(start, enter);
}

}  // namespace qs::world
