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

constexpr Role idle_unless(bool active, Role role) { return active ? role : Role::idle; }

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

void add_popups(const Room& room, const State& state, const Box& view, std::vector<HitBox>& boxes) {
  for (int index = 0; index < std::ssize(state.popups); ++index) {
    const world::Popup& popup = room.plan().popups[index];
    boxes.push_back({box_of(popup.trigger), idle_unless(!state.popups[index].is_lit(), Role::trigger)});
    const Role role = idle_unless(is_popup_standing(room, state, index), Role::sharp);
    for_each_cell(view, [&](Cell cell) {
      if (contains(box_of(popup.area), centre_of(cell)))
        boxes.push_back({world::needles_box(cell, popup.points), role});
    });
  }
}

void add_movers(const Room& room, const State& state, std::vector<HitBox>& boxes) {
  const Box zipper = square(zipper_position(room, state), physics::tile_size);
  boxes.push_back({zipper, idle_unless(enters_zipper(room, state, zipper), Role::trigger)});
  for (const world::LooseBody& body : state.bodies) {
    if (!body.gone) boxes.push_back({body_box(body.position), body.is_weight ? Role::solid : Role::sharp});
  }
  for (const world::Moth& moth : room.plan().moths) {
    boxes.push_back({square(moth_position(moth, state.moths.flown), world::moth_size),
                     idle_unless(!state.moths.is_still(), Role::sharp)});
  }
}

}  // namespace

std::vector<HitBox> hit_boxes(const Room& room, const State& state, const Box& view) {
  std::vector<HitBox> boxes;
  for (const world::Zone& zone : room.plan().zones) boxes.push_back({box_of(zone.area), Role::zone});
  for_each_cell(view, [&](Cell cell) {
    if (const auto box = box_of_tile(room, state, cell)) boxes.push_back(*box);
  });
  add_popups(room, state, view, boxes);
  add_movers(room, state, boxes);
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
