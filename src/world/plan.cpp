#include "quarterstitch/world/plan.hpp"

#include <stdexcept>

namespace qs::world {

static_assert(tile_kinds.size() <= 32, "Flags holds 32");

Grid<Tile> tiles_of(const std::vector<std::string>& rows) {
  Grid<Tile> tiles(rows.empty() ? 0 : static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
  for (int row = 0; row < tiles.rows(); ++row) {
    if (rows[row].size() != rows.front().size()) throw std::invalid_argument("rows of tiles must be of one length");
    for (int column = 0; column < tiles.columns(); ++column) {
      const std::optional<Tile> tile = tile_for(rows[row][column]);
      if (!tile) throw std::invalid_argument("a row holds a character that is no tile");
      tiles[{column, row}] = *tile;
    }
  }
  return tiles;
}

std::vector<Cell> cells_with(const Plan& plan, Flags<Tile> wanted) {
  std::vector<Cell> cells;
  plan.tiles.for_each([&](Cell cell, Tile tile) {
    if (wanted.has(tile)) cells.push_back(cell);
  });
  return cells;
}

std::set<std::string_view> parts_in(const Plan& plan) {
  std::set<std::string_view> parts;
  plan.tiles.for_each([&](Cell, Tile tile) { parts.insert(kind_of(tile).name); });
  for (const Zone& zone : plan.zones) parts.insert(name_of(zone.type));
  if (!plan.signs.empty()) parts.insert("sign");
  if (!plan.moths.empty()) parts.insert("moth");
  if (!plan.popups.empty()) parts.insert("popup");
  if (!plan.track.stops.empty()) parts.insert("zipper_track");
  if (plan.turns) parts.insert("turns");
  if (plan.air_turns) parts.insert("air_turns");
  return parts;
}

}  // namespace qs::world
