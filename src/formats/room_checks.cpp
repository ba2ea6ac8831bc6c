#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/formats/text.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/replay.hpp"
#include "room_draft.hpp"

namespace qs::formats {
namespace {

using world::Cell;
using world::Tile;

constexpr physics::Ticks safe_wait = physics::to_ticks(1);

std::vector<Cell> cells_with(const RoomDraft& room, Tile wanted) {
  std::vector<Cell> cells;
  room.plan.tiles.for_each([&](Cell cell, Tile tile) {
    if (tile == wanted) cells.push_back(cell);
  });
  return cells;
}

std::optional<Cell> check_exactly_one(RoomDraft& room, Tile tile) {
  const std::string name(kind_of(tile).name);
  const std::vector<Cell> cells = cells_with(room, tile);
  if (cells.empty()) {
    room.source.error(room.tiles_place, "the room has no " + name + "; mark one with '" + kind_of(tile).symbol + "'");
  }
  for (std::size_t extra = 1; extra < cells.size(); ++extra) {
    room.error_at(cells[extra], "a room has only one " + name + ", and there is one already at " + cell_text(cells[0]));
  }
  return cells.size() == 1 ? std::optional(cells[0]) : std::nullopt;
}

void check_limit(RoomDraft& room, Tile tile, int limit) {
  const std::vector<Cell> cells = cells_with(room, tile);
  const auto count = static_cast<int>(cells.size());
  if (count <= limit) return;
  room.error_at(cells[limit],
                "the room has " + counted(count, kind_of(tile).name) + "; the limit is " + std::to_string(limit));
}

/// The runner may leave the grid a little way, so the flood may go round its edge too.
void check_walled_off(RoomDraft& room, Cell start) {
  const world::Grid<Tile>& tiles = room.plan.tiles;
  world::Grid<std::uint8_t> reached(tiles.columns() + 2, tiles.rows() + 2);
  const auto with_border = [](Cell cell) { return Cell{cell.column + 1, cell.row + 1}; };
  world::flood(start, [&](Cell cell) {
    if (reached.at_or(with_border(cell), 1) != 0 || tiles.at_or(cell, Tile::air) == Tile::cloth) return false;
    reached[with_border(cell)] = 1;
    return true;
  });
  tiles.for_each([&](Cell cell, Tile tile) {
    if ((tile != Tile::button && tile != Tile::zipper) || reached[with_border(cell)] != 0) return;
    room.error_at(cell, "the " + std::string(kind_of(tile).name) + " at " + cell_text(cell) +
                            " is walled off from the start by cloth");
  });
}

void check_needle_bases(RoomDraft& room) {
  const world::Grid<Tile>& tiles = room.plan.tiles;
  tiles.for_each([&](Cell cell, Tile tile) {
    if (!is_needles(tile)) return;
    const world::Vec2 to_base = -needles_direction(tile);
    const Cell base = neighbour(cell, to_base);
    const bool was_unreadable = tiles.contains(base) && !room.places[base];
    if (was_unreadable || tiles.at_or(base, Tile::air) == Tile::cloth) return;
    room.warning_at(cell, "these needles point " + std::string(physics::direction_name(-to_base)) +
                              ", but have nothing solid at their base, " + cell_text(base));
  });
}

void check_safe_start(RoomDraft& room, Cell start) {
  const world::Room playable(room.plan);
  std::optional<physics::Ticks> unravelled;
  replay(playable, {}, safe_wait, [&](const world::State& state, world::Events events) {
    if (!unravelled && events.has(world::Event::unravel)) unravelled = state.clock;
  });
  if (!unravelled) return;
  room.warning_at(start, "a runner that stands still at this start unravels after " + seconds_text(*unravelled) + " s");
}

}  // namespace

void check_layout(RoomDraft& room) {
  if (!room.has_tiles()) return;
  const std::optional<Cell> start = check_exactly_one(room, Tile::start);
  const std::optional<Cell> zipper = check_exactly_one(room, Tile::zipper);
  check_limit(room, Tile::button, world::max_buttons);
  check_needle_bases(room);
  if (start) check_walled_off(room, *start);
  if (start && zipper && room.has_feel) check_safe_start(room, *start);
}

}  // namespace qs::formats
