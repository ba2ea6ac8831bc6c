#include "quarterstitch/world/room.hpp"

#include <stdexcept>
#include <utility>

namespace qs::world {
namespace {

Cell the_only(const Grid<Tile>& tiles, Tile wanted) {
  Cell found;
  int count = 0;
  tiles.for_each([&](Cell cell, Tile tile) {
    if (tile != wanted) return;
    found = cell;
    ++count;
  });
  if (count != 1) throw std::invalid_argument("a room needs exactly one " + std::string(kind_of(wanted).name));
  return found;
}

}  // namespace

Room::Room(Plan plan)
    : plan_(std::move(plan)),
      indices_(columns(), rows()),
      start_(the_only(plan_.tiles, Tile::start)),
      zipper_(the_only(plan_.tiles, Tile::zipper)) {
  for (const physics::Movement& movement : plan_.feel.media) {
    if (movement.jumps.empty()) throw std::invalid_argument("a room's feel needs a jump in every medium");
  }
  plan_.tiles.for_each([&](Cell cell, Tile tile) {
    if (tile != Tile::button) return;
    indices_[cell] = static_cast<std::uint16_t>(pickups_.size());
    pickups_.push_back({cell, tile});
    ++button_count_;
  });
}

std::optional<Vec2> floor_beside(const Plan& plan, Cell cell) {
  Vec2 side = plan.gravity;
  do {
    if (plan.tiles.at_or(neighbour(cell, side), Tile::air) == Tile::cloth) return side;
    side = physics::turned(side);
  } while (side != plan.gravity);
  return std::nullopt;
}

}  // namespace qs::world
