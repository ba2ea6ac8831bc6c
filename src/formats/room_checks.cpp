#include <algorithm>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/room.hpp"
#include "room_draft.hpp"

namespace qs::formats {
namespace {

using world::Cell;
using world::Tile;
using world::Vec2;

std::optional<Cell> check_exactly_one(RoomDraft& room, Tile tile) {
  const std::string name(kind_of(tile).name);
  const std::vector<Cell> cells = cells_with(room, {tile});
  if (cells.empty()) {
    room.source.error(room.tiles_place, "the room has no " + name + "; mark one with '" + kind_of(tile).symbol + "'");
  }
  for (std::size_t extra = 1; extra < cells.size(); ++extra) {
    room.error_at(cells[extra], "a room has only one " + name + ", and there is one already at " + cell_text(cells[0]));
  }
  return cells.size() == 1 ? std::optional(cells[0]) : std::nullopt;
}

bool check_limit(RoomDraft& room, std::initializer_list<Tile> tiles, const std::string& plural, int limit) {
  const std::vector<Cell> cells = cells_with(room, tiles);
  if (std::ssize(cells) <= limit) return true;
  room.error_at(cells[limit], "the room has " + std::to_string(cells.size()) + ' ' + plural + "; the limit is " +
                                  std::to_string(limit));
  return false;
}

/// An unknown tile has its own error, and might have been meant as cloth.
bool was_unreadable(const RoomDraft& room, Cell cell) { return room.plan.tiles.contains(cell) && !room.places[cell]; }

bool holds_needles(const RoomDraft& room, Cell base) {
  const Tile tile = room.plan.tiles.at_or(base, Tile::air);
  return tile == Tile::cloth || tile == Tile::patch || tile == Tile::gate || tile == Tile::side_seam ||
         tile == Tile::upright_seam || was_unreadable(room, base);
}

std::string loose_needles(Vec2 points, Cell base) {
  return "needles point " + std::string(physics::direction_name(points)) + ", but have nothing solid at their base, " +
         cell_text(base);
}

void check_needle_bases(RoomDraft& room) {
  room.plan.tiles.for_each([&](Cell cell, Tile tile) {
    if (!is_needles(tile)) return;
    const Vec2 points = needles_direction(tile);
    const Cell base = neighbour(cell, -points);
    if (!holds_needles(room, base)) room.warning_at(cell, "these " + loose_needles(points, base));
  });
}

void check_popup_bases(RoomDraft& room) {
  for (std::size_t index = 0; index < room.plan.popups.size(); ++index) {
    const world::Popup& popup = room.plan.popups[index];
    std::optional<Cell> loose;
    for_each_cell(box_of(popup.area), [&](Cell cell) {
      if (!loose && !holds_needles(room, neighbour(cell, -popup.points))) loose = neighbour(cell, -popup.points);
    });
    if (loose) room.source.warning(room.popup_places[index], "these pop-up " + loose_needles(popup.points, *loose));
  }
}

void check_flowers(RoomDraft& room) {
  for (const Cell flower : cells_with(room, {Tile::flower})) {
    const auto is_in_doubt = [&](Vec2 side) { return was_unreadable(room, neighbour(flower, side)); };
    if (floor_beside(room.plan, flower) || std::ranges::any_of(physics::directions, is_in_doubt)) continue;
    room.error_at(flower, "the flower at " + cell_text(flower) + " has no cloth beside it for the runner to stand on");
  }
}

void check_pads(RoomDraft& room) {
  const std::vector<Cell> pads = cells_with(room, {Tile::pad});
  if (pads.empty() || !cells_with(room, {Tile::weight}).empty()) return;
  room.error_at(pads[0], "the room has " + counted(static_cast<int>(pads.size()), "pad") +
                             ", but no weight to press a pad; mark one with 'W'");
}

void check_idle_tiles(RoomDraft& room) {
  const std::vector<Cell> spools = cells_with(room, {Tile::spool});
  if (!spools.empty() && !room.has_turns) {
    room.warning_at(spools[0], "a spool does nothing while turning is free; give the room a budget with 'turns'");
  }
  const std::vector<Cell> gates = cells_with(room, {Tile::gate});
  if (!gates.empty() && cells_with(room, {Tile::pad}).empty()) {
    room.warning_at(gates[0], "a gate is always open in a room with no pad; mark one with '_'");
  }
}

}  // namespace

std::vector<Cell> cells_with(const RoomDraft& room, std::initializer_list<Tile> wanted) {
  std::vector<Cell> cells;
  room.plan.tiles.for_each([&](Cell cell, Tile tile) {
    if (std::ranges::find(wanted, tile) != wanted.end()) cells.push_back(cell);
  });
  return cells;
}

void check_layout(RoomDraft& room) {
  if (!room.has_tiles()) return;
  const std::optional<Cell> start = check_exactly_one(room, Tile::start);
  const std::optional<Cell> zipper = check_exactly_one(room, Tile::zipper);
  check_limit(room, {Tile::button}, "buttons", world::max_buttons);
  check_limit(room, {Tile::patch}, "tacked patches", world::max_patches);
  const bool bodies_fit =
      check_limit(room, {Tile::weight, Tile::pincushion}, "moving bodies (weights and pincushions)", world::max_bodies);
  check_needle_bases(room);
  if (room.is_for_author) check_popup_bases(room);
  check_flowers(room);
  check_pads(room);
  check_idle_tiles(room);
  if (start) check_reach(room, *start);
  if (room.is_for_author && start && zipper && bodies_fit && room.has_feel) check_safe_places(room);
}

}  // namespace qs::formats
