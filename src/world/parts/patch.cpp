#include "quarterstitch/world/parts/patch.hpp"

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

bool is_patch_gone(const Room& room, const State& state, int index) {
  return state.patches[index].is_over(physics::to_ticks(room.plan().fray_delay));
}

void advance_patches(const Room& room, State& state, Events& events) {
  const Ticks delay = physics::to_ticks(room.plan().fray_delay);
  for (Fuse& patch : state.patches) {
    if (patch.burn(delay)) events.add(Event::patch_gone);
  }

  const physics::Runner& runner = state.runner;
  if (!runner.grounded) return;
  for_each_cell(physics::body_box(runner.position + runner.gravity * physics::least_length), [&](Cell cell) {
    if (room.tile(cell) != Tile::patch) return;
    Fuse& patch = state.patches[room.index_at(cell)];
    if (patch.is_lit()) return;
    patch.light();
    events.add(patch.is_over(delay) ? Event::patch_gone : Event::patch_fray);
  });
}

}  // namespace qs::world
