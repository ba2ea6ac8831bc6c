#include "quarterstitch/world/solids.hpp"

namespace qs::world {

bool is_solid(const Room& room, const State& state, Cell cell) {
  switch (room.tile(cell)) {
    case Tile::cloth: return true;
    case Tile::side_seam:
    case Tile::upright_seam: return is_seam_solid(room, state, cell);
    case Tile::patch: return !is_patch_gone(room, state, room.index_at(cell));
    case Tile::gate: return !are_gates_open(room, state);
    default: return false;
  }
}

}  // namespace qs::world
