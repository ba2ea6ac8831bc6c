#include "quarterstitch/world/step.hpp"

#include <algorithm>

#include "quarterstitch/world/parts/needles.hpp"

namespace qs::world {
namespace {

constexpr double margin_beyond_grid = 2 * physics::tile_size;

class RoomTerrain final : public physics::Terrain {
 public:
  explicit RoomTerrain(const Room& room) : room_(room) {}
  bool is_solid(Cell cell) const override { return room_.tile(cell) == Tile::cloth; }

 private:
  const Room& room_;
};

void reset(const Room& room, State& state) {
  state.phase = Phase::playing;
  state.unravelling_for = 0;
  state.buttons = 0;
  std::fill(state.pickups.begin(), state.pickups.end(), PickupState::waiting);
  state.runner = standing_in(room.start(), room.plan().gravity, RoomTerrain(room));
}

void move(const Room& room, State& state, Keys pressed, Events& events) {
  const physics::Command command{.stick = stick_of(state.held),
                                 .jump_held = state.held.has(Key::jump),
                                 .jump_pressed = pressed.has(Key::jump),
                                 .turn_pressed = pressed.has(Key::turn)};
  const physics::Outcome outcome =
      move_runner(state.runner, command, room.plan().feel.in(physics::Medium::land), RoomTerrain(room));
  state.turns += outcome.turned ? 1 : 0;
  events.set(Event::turn, outcome.turned);
  events.set(Event::turn_too_soon, command.turn_pressed && !outcome.turned);
  events.set(Event::jump, outcome.jumped);
  events.set(Event::land, outcome.landed);
}

void take_button(const Room& room, State& state, Cell cell, Events& events) {
  PickupState& button = state.pickups[room.index_at(cell)];
  if (button != PickupState::waiting) return;
  button = PickupState::taken;
  ++state.buttons;
  events.add(Event::button);
  if (is_zipper_open(room, state)) events.add(Event::zipper_open);
}

bool is_lost(const Room& room, Vec2 position) {
  const Vec2 margin{margin_beyond_grid, margin_beyond_grid};
  return !contains({-margin, room.bounds().max + margin}, position);
}

void resolve_touches(const Room& room, State& state, bool retrying, Events& events) {
  const Box body = physics::body_box(state.runner.position);
  const Box tender = square(state.runner.position, hurt_size);
  bool hurt = retrying || is_lost(room, state.runner.position);
  for_each_cell(body, [&](Cell cell) {
    const Tile tile = room.tile(cell);
    if (tile == Tile::button) take_button(room, state, cell, events);
    if (is_needles(tile) && overlaps(tender, needles_box(cell, needles_direction(tile)))) hurt = true;
  });

  if (is_zipper_open(room, state) && overlaps(body, box_of(room.zipper()))) {
    state.phase = Phase::cleared;
    events.add(Event::clear);
  } else if (hurt) {
    state.phase = Phase::unravelling;
    ++state.unravels;
    events.add(Event::unravel);
  }
}

}  // namespace

State begin(const Room& room) {
  State state;
  state.pickups.resize(room.pickups().size());
  reset(room, state);
  return state;
}

bool is_zipper_open(const Room& room, const State& state) { return state.buttons == room.button_count(); }

Events step(const Room& room, State& state, Keys keys) {
  Events events;
  if (state.phase == Phase::cleared) return events;
  const Keys pressed = keys.without(state.held);
  state.held = keys;
  ++state.clock;

  if (state.phase == Phase::playing) {
    move(room, state, pressed, events);
    resolve_touches(room, state, pressed.has(Key::retry), events);
  } else if (++state.unravelling_for == unravel_duration) {
    reset(room, state);
    events.add(Event::respawn);
  }
  return events;
}

}  // namespace qs::world
