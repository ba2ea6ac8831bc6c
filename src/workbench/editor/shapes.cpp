#include "editor/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/parts/seam.hpp"

namespace qs::workbench {

std::vector<Cell> line_between(Cell from, Cell to) {
  const int steps = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
  std::vector<Cell> cells{from};
  for (int step = 1; step <= steps; ++step)
    cells.push_back(cell_at(lerp(centre_of(from), centre_of(to), 1.0 * step / steps)));
  return cells;
}

std::vector<Cell> cells_in(const Area& area) {
  std::vector<Cell> cells;
  for_each_cell(box_of(area), [&](Cell cell) { cells.push_back(cell); });
  return cells;
}

std::vector<Cell> region_at(const Tiles& tiles, Cell cell) {
  std::vector<Cell> cells;
  world::Grid<std::uint8_t> seen(tiles.columns(), tiles.rows());
  world::flood(cell, [&](Cell next) {
    if (!tiles.contains(next) || tiles[next] != tiles[cell] || std::exchange(seen[next], 1) == 1) return false;
    cells.push_back(next);
    return true;
  });
  std::ranges::reverse(cells);  // So that a tile that can be in only one place goes where it was asked for.
  return cells;
}

std::vector<world::Vec2> facings_at(const Tiles& tiles, Cell cell, world::Vec2 gravity) {
  std::vector<world::Vec2> ways;
  for (const world::Vec2 base : {gravity, -gravity, physics::turned(gravity), -physics::turned(gravity)}) {
    const Tile tile = tiles.at_or(neighbour(cell, base), Tile::air);
    if (tile == Tile::cloth || tile == Tile::patch || tile == Tile::gate || is_seam(tile)) ways.push_back(-base);
  }
  return ways;
}

std::vector<TileEdit> painting(const Tiles& tiles, std::span<const Cell> cells, Tile tile, world::Vec2 gravity) {
  std::vector<TileEdit> edits;
  for (const Cell cell : cells) edits.push_back({cell, tile});
  if (!is_needles(tile)) return edits;

  Tiles after = tiles;
  for (const Cell cell : cells) after[cell] = Tile::air;
  std::array<int, physics::directions.size()> votes{};
  for (const Cell cell : cells) {
    for (const world::Vec2 way : facings_at(after, cell, gravity)) ++votes[physics::direction_index(way)];
  }
  for (TileEdit& edit : edits) {
    std::vector<world::Vec2> ways = facings_at(after, edit.cell, gravity);
    if (ways.empty()) ways.push_back(-gravity);
    auto chosen =
        std::ranges::max_element(ways, {}, [&](world::Vec2 way) { return votes[physics::direction_index(way)]; });
    const auto present = std::ranges::find(ways, tiles[edit.cell], world::needles_pointing);
    if (cells.size() == 1 && present != ways.end()) chosen = present + 1 == ways.end() ? ways.begin() : present + 1;
    edit.tile = world::needles_pointing(*chosen);
  }
  return edits;
}

std::vector<TileEdit> made_lawful(const Tiles& tiles, const std::vector<TileEdit>& edits) {
  std::vector<TileEdit> lawful;
  std::map<Tile, Cell> single;
  for (const TileEdit& edit : edits) {
    if (!tiles.contains(edit.cell)) continue;
    if (edit.tile == Tile::start || edit.tile == Tile::zipper || edit.tile == Tile::thimble) {
      single[edit.tile] = edit.cell;
    } else {
      lawful.push_back(edit);
    }
  }
  if (single.empty()) return lawful;
  tiles.for_each([&](Cell cell, Tile tile) {
    if (single.contains(tile)) lawful.insert(lawful.begin(), {cell, Tile::air});
  });
  for (const auto& [tile, cell] : single) lawful.push_back({cell, tile});
  return lawful;
}

}  // namespace qs::workbench
