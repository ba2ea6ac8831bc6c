#include "walled_off.hpp"

#include <algorithm>

#include "quarterstitch/world/reach.hpp"

namespace qs::solver {

using world::Cell;
using world::Reach;
using world::Tile;

std::optional<Missed> find_walled_off(const world::Room& room) {
  std::vector<Cell> weights = room.bodies();
  std::erase_if(weights, [&](Cell cell) { return room.tile(cell) != Tile::weight; });
  const Reach by_weights(room.plan().tiles, weights, world::Gates::shut);  // Gates open only after the last pad.
  const Reach by_runner(room.plan().tiles, {room.start()});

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
