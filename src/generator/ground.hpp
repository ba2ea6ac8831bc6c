#pragma once

#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "quarterstitch/world/random.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

// Questions about a grid of tiles.
namespace qs::generator {

using world::Area;
using world::Cell;
using world::Random;
using world::Tile;
using world::Vec2;

using Tiles = world::Grid<Tile>;
using Steps = world::Grid<int>;

inline constexpr int out_of_reach = 1000;

/// All that may be cut away: the top rows lie under the score.
inline constexpr Area interior{1, 2, world::screen_columns - 2, world::screen_rows - 3};

constexpr Cell moved(Cell cell, Vec2 direction, int steps) { return neighbour(cell, direction * steps); }

constexpr Cell middle_of(const Area& area) { return {area.column + area.width / 2, area.row + area.height / 2}; }

inline int steps_between(Cell a, Cell b) { return std::abs(a.column - b.column) + std::abs(a.row - b.row); }

inline bool is_cloth(const Tiles& tiles, Cell cell) { return tiles.at_or(cell, Tile::cloth) == Tile::cloth; }
inline bool is_air(const Tiles& tiles, Cell cell) { return tiles.at_or(cell, Tile::cloth) == Tile::air; }

/// In reading order.
std::vector<Cell> cells_of(const Area& area);

/// With that many more cells on every side.
constexpr Area grown(const Area& area, int by) {
  return {area.column - by, area.row - by, area.width + 2 * by, area.height + 2 * by};
}

/// Beyond the grid is cloth.
int count_in(const Tiles& tiles, const Area& area, Tile tile);
inline bool is_all(const Tiles& tiles, const Area& area, Tile tile) {
  return count_in(tiles, area, tile) == area.width * area.height;
}

void fill(Tiles& tiles, const Area& area, Tile tile);

/// From the nearest of the sources, through all but cloth.
Steps steps_from(const Tiles& tiles, std::span<const Cell> sources);
inline Steps steps_from(const Tiles& tiles, Cell source) { return steps_from(tiles, {&source, 1}); }

/// Every cell that the runner's body is in, once each, in the order that it gets there.
std::vector<Cell> cells_visited(const world::Room& room, const world::Route& route);

/// Air with cloth below it and on either side of that, and room to jump.
std::vector<Cell> standing_places(const Tiles& tiles, const Area& within);

/// A line of air from cloth to cloth, which cuts the room in two.
struct Narrows {
  Area gap;
  Vec2 onward;  ///< Across it, away from the start.
};

/// Those with a button or the zipper beyond them.
std::vector<Narrows> narrows_in(const world::Plan& plan);

/// A hollow that could be cut into the cloth.
struct Nook {
  Area hollow;
  Cell back;  ///< Its innermost cell, on the floor if it has one.
  Vec2 inward;
};

/// Those that open on the area, and that would have cloth all round them.
std::vector<Nook> nooks_in(const Tiles& tiles, const Area& within, int width, int depth);

}  // namespace qs::generator
