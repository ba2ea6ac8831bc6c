#pragma once

#include <filesystem>
#include <stop_token>

#include "quarterstitch/game/session.hpp"
#include "quarterstitch/solver/solve.hpp"

namespace qs::workbench {

/// Whether the keys of a cleared session, replayed from the room's beginning, clear it on the same tick.
bool replays_from_start(const game::Session& cleared);

/// What comes of replaying a room's proof, as `check` does.
struct ProofTrial {
  bool exists = false;
  bool is_faulty = false;  ///< It cannot be read as a route.
  std::optional<solver::Solution> clear = {};
};

ProofTrial trial_of(const std::filesystem::path& proof, const world::Room& room, const std::stop_token& stop);

}  // namespace qs::workbench
