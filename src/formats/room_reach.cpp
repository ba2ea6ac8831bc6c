#include <algorithm>
#include <cstdlib>

#include "quarterstitch/world/reach.hpp"
#include "room_draft.hpp"

namespace qs::formats {
namespace {

using world::Cell;
using world::Reach;
using world::Tile;

/// In tiles: the farthest that the runner's centre can be from the zipper's while they touch, corner to corner.
constexpr double touching_distance = 1.28;

/// A zipper is caught before its last stop only if it notices the runner too late, or opens while they are touching.
bool can_catch_early(const RoomDraft& room, Cell zipper, const Reach& reach) {
  const world::ZipperTrack& track = room.plan.track;
  if (track.radius < touching_distance) {
    return reach.has(zipper) || std::ranges::any_of(track.stops, [&](Cell stop) { return reach.has(stop); });
  }
  return reach.has(zipper) && std::ranges::any_of(cells_with(room, {Tile::button}), [&](Cell button) {
           return std::abs(button.column - zipper.column) <= 1 && std::abs(button.row - zipper.row) <= 1;
         });
}

}  // namespace

void check_reach(RoomDraft& room, Cell start) {
  const world::Plan& plan = room.plan;
  const auto report = [&](Cell cell, std::size_t place, std::string_view what, const std::string& from) {
    if (!room.source.failed()) room.only_walled_off = cell;
    room.source.error(
        place, "the " + std::string(what) + " at " + cell_text(cell) + " is walled off from " + from + " by cloth");
  };
  const auto require = [&](Tile tile, const Reach& reach, const std::string& from) {
    for (const Cell cell : cells_with(room, {tile})) {
      if (!reach.has(cell)) report(cell, *room.places[cell], kind_of(tile).name, from);
    }
  };

  const Reach by_runner(plan.tiles, {start});
  require(Tile::button, by_runner, "the start");
  const std::vector<Cell> weights = cells_with(room, {Tile::weight});
  if (!weights.empty()) require(Tile::pad, Reach(plan.tiles, weights), "every weight");

  if (!room.track_place) return require(Tile::zipper, by_runner, "the start");
  const std::vector<Cell> zippers = cells_with(room, {Tile::zipper});
  if (zippers.empty() || plan.track.stops.empty() || by_runner.has(plan.track.stops.back())) return;
  if (can_catch_early(room, zippers[0], by_runner)) return;
  report(plan.track.stops.back(), room.stop_places.back(), "zipper's last stop", "the start");
}

}  // namespace qs::formats
