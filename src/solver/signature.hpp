#pragma once

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::solver {

/// Two coarse views of a state.
struct Signature {
  std::uint64_t situation = 0;  ///< Shared by states on one tile with the same gravity and progress: for novelty.
  std::uint64_t identity = 0;   ///< Shared by states so alike that only one is worth searching from.
};

/// `turns_are_limited`: the search has a limit of its own, so the turns already made matter.
Signature signature_of(const world::Room& room, const world::State& state, bool turns_are_limited);

}  // namespace qs::solver
