#include "distance_field.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <queue>
#include <tuple>

#include "quarterstitch/world/parts/needles.hpp"

namespace qs::solver {
namespace {

using world::Cell;
using world::Tile;

constexpr float needles_cost = 4;

/// Cloth costs more than any way round it, but is not forbidden: a target may be reached round the outside.
float cost_of(const world::Room& room, Cell cell) {
  const Tile tile = room.tile(cell);
  if (tile == Tile::cloth) return static_cast<float>(room.columns() * room.rows());
  return is_needles(tile) ? needles_cost : 1;
}

/// The ring of cells round the grid is left out, so a room's open edge counts as a wall.
Cell on_grid(const world::Room& room, Cell cell) {
  return {std::clamp(cell.column, 0, room.columns() - 1), std::clamp(cell.row, 0, room.rows() - 1)};
}

}  // namespace

Spot::Spot(const world::Room& room, world::Vec2 point) {
  const Cell first = cell_at(point - world::Vec2{physics::tile_size / 2, physics::tile_size / 2});
  for (int corner = 0; corner < 4; ++corner) {
    cells[corner] = on_grid(room, {first.column + corner % 2, first.row + corner / 2});
    const world::Vec2 offset = point - centre_of(cells[corner]);
    offsets[corner] = static_cast<float>(std::sqrt(dot(offset, offset)) / physics::tile_size);
  }
}

DistanceField::DistanceField(const world::Room& room, Cell target) {
  world::Grid<float> distances(room.columns(), room.rows(), std::numeric_limits<float>::max());
  using Entry = std::tuple<float, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  const auto offer = [&](Cell cell, float distance) {
    if (!distances.contains(cell) || distance >= distances[cell]) return;
    distances[cell] = distance;
    frontier.emplace(distance, cell.column, cell.row);
  };

  offer(on_grid(room, target), 0);
  while (!frontier.empty()) {
    const auto [distance, column, row] = frontier.top();
    frontier.pop();
    const Cell cell{column, row};
    if (distance > distances[cell]) continue;
    for (const world::Vec2 direction : physics::directions) {
      const Cell ahead = neighbour(cell, direction);
      offer(ahead, distance + cost_of(room, ahead));

      const Cell beside = neighbour(cell, tangent(direction));
      const Cell diagonal = neighbour(ahead, tangent(direction));
      if (room.tile(ahead) == Tile::cloth || room.tile(beside) == Tile::cloth) continue;
      offer(diagonal, distance + cost_of(room, diagonal) * std::numbers::sqrt2_v<float>);
    }
  }
  distances_ = std::make_shared<const world::Grid<float>>(std::move(distances));
}

float DistanceField::from(const Spot& spot) const {
  float least = std::numeric_limits<float>::max();
  for (int corner = 0; corner < 4; ++corner) least = std::min(least, from(spot.cells[corner]) + spot.offsets[corner]);
  return least;
}

}  // namespace qs::solver
