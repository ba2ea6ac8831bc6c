#include "flower.hpp"

#include "quarterstitch/world/replay.hpp"
#include "tour.hpp"

namespace qs::generator {

void plant_flower(Sketch& sketch) {
  const world::Room room(sketch.plan);
  if (sketch.plan.turns || room.pad_count() > 0) return;
  const world::Ticks length = replay(room, sketch.proof).clock;
  std::optional<Cell> best;
  world::Ticks least_off = length / 4;
  replay(room, sketch.proof, length, [&](const world::State& state, world::Events) {
    const Cell cell = cell_at(state.runner.position);
    const Vec2 gravity = state.runner.gravity;
    const world::Ticks off = std::abs(state.clock - length / 2);
    if (off >= least_off || !is_at_rest(state) || floor_beside(sketch.plan, cell) != gravity) return;
    const Vec2 along = physics::tangent(gravity);
    if (count_in(sketch.plan.tiles, world::area_between(neighbour(cell, along), neighbour(cell, -along)), Tile::air) <
            2 ||
        !is_air(sketch.plan.tiles, cell))
      return;
    best = cell;
    least_off = off;
  });
  if (best) sketch.plan.tiles[*best] = Tile::flower;
}

bool may_strand(const solver::Seeker& seeker, std::uint64_t max_states) {
  const world::Room& room = seeker.room();
  if (room.flowers().empty()) return false;
  world::State state = begin(room);
  state.bank.flower = 0;
  step(room, state, {world::Key::retry});
  return !seeker.seek({.from = state, .max_states = max_states});
}

}  // namespace qs::generator
