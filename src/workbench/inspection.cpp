#include "quarterstitch/workbench/inspection.hpp"

#include <algorithm>

#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/solids.hpp"

namespace qs::workbench {
namespace {

using physics::body_box;
using physics::box_of;
using world::Box;
using world::Cell;
using world::Room;
using world::State;
using world::Tile;

/// Nothing for cloth, which is just what it looks like, and for tiles that only say where something starts.
std::optional<HitBox> box_of_tile(const Room& room, const State& state, Cell cell) {
  const Tile tile = room.tile(cell);
  if (is_needles(tile)) return HitBox{world::needles_box(cell, needles_direction(tile)), Role::sharp};
  if (tile == Tile::flower) return HitBox{box_of(cell), Role::trigger};
  if (is_pickup(tile)) {
    const bool waiting = state.pickups[room.index_at(cell)] == world::PickupState::waiting;
    return HitBox{box_of(cell), idle_unless(waiting, Role::trigger)};
  }
  if (is_seam(tile) || tile == Tile::patch || tile == Tile::gate) {
    return HitBox{box_of(cell), idle_unless(is_solid(room, state, cell), Role::solid)};
  }
  return std::nullopt;
}

}  // namespace

std::vector<HitBox> hit_boxes(const Room& room, const State& state, const Box& view) {
  std::vector<HitBox> boxes;

  for_each_cell(view, [&](Cell cell) {
    if (const auto box = box_of_tile(room, state, cell)) boxes.push_back(*box);
  });
  const Box zipper = square(zipper_position(room, state), physics::tile_size);
  boxes.push_back({zipper, idle_unless(enters_zipper(room, state, zipper), Role::trigger)});
  for (const world::Part* part : room.parts()) part->add_hit_boxes(room, state, view, boxes);
  std::stable_partition(boxes.begin(), boxes.end(), [](const HitBox& each) { return each.role == Role::zone; });
  std::erase_if(boxes, [&](const HitBox& each) { return !overlaps(each.box, view); });
  boxes.push_back({body_box(state.runner.position), Role::body});
  boxes.push_back({square(state.runner.position, world::hurt_size), Role::tender});
  return boxes;
}

std::array<TimingWindow, 3> timing_windows(const Room& room, const State& state) {
  const physics::Runner& runner = state.runner;
  const physics::Medium medium = weather_at(room.plan().zones, runner.position, state.age).medium;
  const physics::Movement& movement = room.plan().feel.in(medium);
  // The jump's two windows include their last tick.
  const world::Ticks coyote = runner.grounded ? 0 : movement.coyote + 1 - runner.since_ground;
  const world::Ticks buffer = movement.buffer + 1 - runner.since_jump_press;
  return {{{"coyote", std::max(coyote, 0), movement.coyote},
           {"buffer", std::max(buffer, 0), movement.buffer},
           {"cooldown", std::max(physics::turn_cooldown - runner.since_turn, 0), physics::turn_cooldown}}};
}

}  // namespace qs::workbench
