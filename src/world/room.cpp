#include "quarterstitch/world/room.hpp"

#include <stdexcept>
#include <utility>

#include "quarterstitch/world/check.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/parts/seam.hpp"

namespace qs::world {
namespace {

Plan steppable(Plan plan) {
  if (can_be_stepped(plan)) return plan;
  throw std::invalid_argument("a room needs one start, one zipper, a jump in every medium, and not too many bodies");
}

}  // namespace

Room::Room(Plan plan) : Room(steppable(std::move(plan)), Unchecked{}) {}

Room Room::of_draft(Plan plan) {
  const std::vector<Cell> bodies = cells_with(plan, {Tile::weight, Tile::pincushion});
  for (std::size_t extra = max_bodies; extra < bodies.size(); ++extra) plan.tiles[bodies[extra]] = Tile::air;
  Room room(std::move(plan), Unchecked{});
  room.is_draft_ = true;
  return room;
}

Room::Room(Plan plan, Unchecked /*tag*/)
    : plan_(std::move(plan)),
      indices_(columns(), rows()),
      near_(columns(), rows()),
      bounds_with_margin_(box_of(Area{-margin_beyond_grid, -margin_beyond_grid, columns() + 2 * margin_beyond_grid,
                                      rows() + 2 * margin_beyond_grid})) {
  plan_.tiles.for_each([this](Cell cell, Tile tile) { list_tile(cell, tile); });
  number_seams();
  for (const auto rules : all_parts) {
    if (rules().count(plan_) > 0) parts_.push_back(&rules());
  }
}

void Room::list_tile(Cell cell, Tile tile) {
  kinds_.add(tile);
  if (tile == Tile::start) start_ = cell;
  if (tile == Tile::zipper) zipper_ = cell;
  if (tile == Tile::thimble) thimble_ = cell;
  if (tile == Tile::air || tile == Tile::cloth || tile == Tile::start) return;
  for_each_cell(square(centre_of(cell), 3 * physics::tile_size), [&](Cell beside) {
    if (near_.contains(beside)) near_[beside].add(is_needles(tile) ? Near::needles : Near::other_tiles);
  });

  const auto append = [&](auto& list, const auto& item) {
    indices_[cell] = static_cast<std::uint16_t>(list.size());
    list.push_back(item);
  };
  if (is_pickup(tile)) append(pickups_, Pickup{cell, tile});
  if (tile == Tile::flower) append(flowers_, cell);
  if (tile == Tile::patch) append(patches_, cell);
  if (tile == Tile::weight || tile == Tile::pincushion) append(bodies_, cell);
  if (tile == Tile::button) ++button_count_;
  if (tile == Tile::pad) ++pad_count_;
}

void Room::number_seams() {
  std::uint16_t seams = 0;
  plan_.tiles.for_each([&](Cell first, Tile seam) {
    if (!is_seam(seam) || indices_[first] != 0) return;
    ++seams;
    flood(first, [&](Cell cell) {
      if (tile(cell) != seam || indices_[cell] != 0) return false;
      indices_[cell] = seams;
      return true;
    });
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
