#include "reach.hpp"

#include <algorithm>

namespace qs::solver {
namespace {

using world::Cell;
using world::Tile;

/// The cells that can be reached from some starts. One ring of cells beyond the grid joins its open edges.
class Reach {
 public:
  Reach(const world::Room& room, const std::vector<Cell>& starts, bool through_gates)
      : reached_(room.columns() + 2, room.rows() + 2) {
    for (const Cell start : starts) {
      world::flood(start, [&](Cell cell) {
        const Tile tile = room.tile(cell);
        if (tile == Tile::cloth || (tile == Tile::gate && !through_gates)) return false;
        if (!reached_.contains(padded(cell)) || has(cell)) return false;
        reached_[padded(cell)] = 1;
        return true;
      });
    }
  }

  bool has(Cell cell) const { return reached_.at_or(padded(cell), 0) != 0; }

 private:
  static Cell padded(Cell cell) { return {cell.column + 1, cell.row + 1}; }

  world::Grid<std::uint8_t> reached_;
};

}  // namespace

std::optional<Missed> find_walled_off(const world::Room& room) {
  std::vector<Cell> weights = room.bodies();
  std::erase_if(weights, [&](Cell cell) { return room.tile(cell) != Tile::weight; });
  const Reach by_weights(room, weights, /*through_gates=*/false);  // Gates open only after the last pad.
  const Reach by_runner(room, {room.start()}, /*through_gates=*/true);

  for (const world::Pickup& pickup : room.pickups()) {
    const Reach& reach = pickup.tile == Tile::pad ? by_weights : by_runner;
    if (pickup.tile != Tile::spool && !reach.has(pickup.cell)) return Missed{pickup.cell, pickup.tile};
  }
  const std::vector<Cell>& stops = room.plan().track.stops;
  const auto is_reached = [&](Cell cell) { return by_runner.has(cell); };
  if (is_reached(room.zipper()) || std::any_of(stops.begin(), stops.end(), is_reached)) return std::nullopt;
  return Missed{room.zipper(), Tile::zipper};
}

}  // namespace qs::solver
