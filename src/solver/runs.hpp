#pragma once

#include <cstdint>
#include <vector>

#include "move.hpp"

namespace qs::solver {

enum class Pace : std::uint8_t {
  brisk,    ///< Moves of 0.24 s: finds most routes several times sooner, but its failure proves little.
  coarse,   ///< Moves of 0.16 s.
  fine,     ///< Moves of 0.08 s.
  careful,  ///< For playing blind: copies are a little off at every key change, from first to last.
  wary,     ///< For one who watches: copies are far off at one key change, and are followed only for a moment.
};

/// A true run, and any copies of it whose key changes come early or late.
struct Runs {
  struct Copy {
    world::State state;
    world::Ticks parted = 0;  ///< When it was last the true run.
  };

  world::State run;
  std::vector<Copy> copies{};
  float slips = 0;  ///< How many wary copies have come to grief so far; one that only strayed counts as part of one.
};

/// How long after a node's time its keys change, so that a copy's may come early.
world::Ticks lead_of(Pace pace);

Runs first_runs(const world::State& from, Pace pace);

/// Plays a move in each. `seed` settles how far off careful copies are.
void advance(const world::Room& room, Runs& runs, Move move, Pace pace, std::uint32_t seed, Budget& budget);

}  // namespace qs::solver
