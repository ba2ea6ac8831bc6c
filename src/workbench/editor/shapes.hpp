#pragma once

#include <span>
#include <vector>

#include "quarterstitch/document/document.hpp"
#include "quarterstitch/world/grid.hpp"
#include "quarterstitch/world/tile.hpp"

// The cells that each tool covers, and the tiles that go in them.

namespace qs::workbench {

using document::TileEdit;
using world::Area;
using world::Cell;
using world::Tile;
using Tiles = world::Grid<Tile>;

/// Both ends included.
std::vector<Cell> line_between(Cell from, Cell to);

std::vector<Cell> cells_in(const Area& area);

/// Those that are joined to a cell, and have its tile.
std::vector<Cell> region_at(const Tiles& tiles, Cell cell);

/// The ways that needles in a cell could point, with something solid at their base: the floor's first.
std::vector<world::Vec2> facings_at(const Tiles& tiles, Cell cell, world::Vec2 gravity);

/// That tile in each cell. Needles face away from the cloth beside them, and where they have a choice, as most of the
/// others do. One cell of needles that is painted again faces the next way that it can.
std::vector<TileEdit> painting(const Tiles& tiles, std::span<const Cell> cells, Tile tile, world::Vec2 gravity);

/// Less those off the grid. Of a tile that a room has only one of, the last to be put down takes the others' place.
std::vector<TileEdit> made_lawful(const Tiles& tiles, const std::vector<TileEdit>& edits);

}  // namespace qs::workbench
