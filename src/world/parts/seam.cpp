#include "quarterstitch/world/parts/seam.hpp"

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

bool is_seam_solid(const Room& room, const State& state, Cell cell) {
  const Tile seam = room.tile(cell);
  const bool sideways = state.runner.gravity.x != 0;
  if (sideways != (seam == Tile::side_seam)) return false;

  bool holds_runner = false;
  for_each_cell(physics::body_box(state.runner.position), [&](Cell inside) {
    if (room.tile(inside) == seam && room.index_at(inside) == room.index_at(cell)) holds_runner = true;
  });
  return !holds_runner;
}

}  // namespace qs::world
