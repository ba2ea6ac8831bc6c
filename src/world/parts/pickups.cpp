#include "quarterstitch/world/parts/pickups.hpp"

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

void take_pickup(const Room& room, State& state, Cell cell, Events& events) {
  PickupState& pickup = state.pickups[room.index_at(cell)];
  if (pickup != PickupState::waiting) return;
  pickup = PickupState::taken;

  const Tile tile = room.tile(cell);
  if (tile == Tile::spool) {
    ++state.haul.spools;
    ++state.turns_left;
    events.add(Event::spool);
    return;
  }
  if (tile == Tile::pad) {
    ++state.haul.pads;
    events.add(Event::pad);
    if (are_gates_open(room, state)) events.add(Event::gate_open);
  } else {
    ++state.haul.buttons;
    events.add(Event::button);
  }
  if (is_zipper_open(room, state)) events.add(Event::zipper_open);
}

void collect(const Room& room, State& state, const Box& box, Events& events) {
  for_each_cell(box, [&](Cell cell) {
    const Tile tile = room.tile(cell);
    if (tile == Tile::button || tile == Tile::spool) take_pickup(room, state, cell, events);
    if (tile == Tile::thimble && !state.has_thimble()) {
      state.thimble = PickupState::taken;
      events.add(Event::thimble);
    }
  });
}

bool are_gates_open(const Room& room, const State& state) { return state.haul.pads == room.pad_count(); }

}  // namespace qs::world
