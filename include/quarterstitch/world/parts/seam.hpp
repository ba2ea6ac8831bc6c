#pragma once

#include "quarterstitch/world/part.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::world {

constexpr bool is_seam(Tile tile) { return tile == Tile::side_seam || tile == Tile::upright_seam; }

/// A side seam is solid while gravity is sideways, and an upright seam while it is not; but one that the runner is
/// inside stays open, along with the tiles of its kind that are joined to it.
bool is_seam_solid(const Room& room, const State& state, Cell cell);

}  // namespace qs::world
