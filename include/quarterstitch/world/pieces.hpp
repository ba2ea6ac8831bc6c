#pragma once

#include <vector>

#include "quarterstitch/world/plan.hpp"

namespace qs::world {

/// A piece, and where its plan keeps it.
struct PlannedPiece : Piece {
  const Part* kind = nullptr;  ///< Null for tiles.
  int index = 0;               ///< Among those of its kind.
  Tile tile = Tile::air;
  bool is_sealed_off = false;  ///< Cloth keeps the runner and every weight from it, even if they could fly.
};

/// All that has a say in play but cloth and what the room asks for: buttons, pads and the zipper. Joined tiles of one
/// kind of needles, seam, patch or gate are one piece. Tiles come first, in reading order.
std::vector<PlannedPiece> pieces_of(const Plan& plan);

/// Tiles become air. To take out several, begin with the last.
Plan without(Plan plan, const PlannedPiece& piece);

}  // namespace qs::world
