#include "quarterstitch/world/parts/flower.hpp"

#include <algorithm>
#include <tuple>

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {
namespace {

std::optional<Cell> nearest_touched(const Room& room, const physics::Runner& runner) {
  // Ties are broken in the floor's terms, so that a rotated room picks the same flower.
  const auto rank = [&](Cell cell) {
    const Vec2 offset = centre_of(cell) - runner.position;
    const physics::Split parts = split(offset, runner.gravity);
    return std::tuple(dot(offset, offset), -parts.fall, parts.along);
  };
  std::optional<Cell> nearest;
  for_each_cell(physics::body_box(runner.position), [&](Cell cell) {
    if (room.tile(cell) == Tile::flower && (!nearest || rank(cell) < rank(*nearest))) nearest = cell;
  });
  return nearest;
}

}  // namespace

void touch_flowers(const Room& room, State& state, Events& events) {
  const std::optional<Cell> cell = nearest_touched(room, state.runner);
  if (!cell) return;
  if (state.has_thimble()) state.thimble = PickupState::banked;
  const int flower = room.index_at(*cell);
  Bank& bank = state.bank;
  if (state.haul.total() <= bank.brought[flower]) return;

  bank.brought[flower] = state.haul.total();
  bank.flower = flower;
  bank.haul = state.haul;
  bank.turns_left = state.turns_left;
  std::replace(state.pickups.begin(), state.pickups.end(), PickupState::taken, PickupState::banked);
  events.add(Event::bank);
}

void restore_bank(State& state) {
  state.haul = state.bank.haul;
  state.turns_left = state.bank.turns_left;
  if (state.thimble == PickupState::taken) state.thimble = PickupState::waiting;
  std::replace(state.pickups.begin(), state.pickups.end(), PickupState::taken, PickupState::waiting);
}

}  // namespace qs::world
