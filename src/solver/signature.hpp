#pragma once

#include "clocks.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::solver {

/// Coarse views of a state.
struct Signature {
  std::uint64_t runner_place = 0;  ///< Shared by states with the runner on one tile, and the same gravity and progress.
  std::uint64_t body_places = 0;   ///< The same for the weights and pincushions, wherever the runner is.
  std::uint64_t situation = 0;     ///< Both at once.
  std::uint64_t stance = 0;        ///< Shared by states with the same progress, whose runners are all but alike.
  std::uint64_t identity = 0;      ///< Shared by states so alike that only one is worth searching from.
};

/// What matters only to some searches.
struct Concerns {
  bool turns = false;  ///< The search has a limit of its own on those made.
  bool thimble = false;
};

Signature signature_of(const world::Room& room, const Clocks& clocks, const world::State& state, Concerns concerns);

}  // namespace qs::solver
