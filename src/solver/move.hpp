#pragma once

#include "budget.hpp"
#include "quarterstitch/world/step.hpp"

namespace qs::solver {

/// Long enough that jitter cannot swap its press and release.
inline constexpr world::Ticks turn_tap = physics::to_ticks(0.06);

/// Keys held for a while. Turn is only tapped, at the start.
struct Move {
  world::Keys keys;
  world::Ticks ticks = 0;
};

/// Plays ticks `from` to `move.ticks` of a move, stopping early if the runner clears or unravels.
inline world::Events play(const world::Room& room, world::State& state, Move move, Budget& budget,
                          world::Ticks from = 0) {
  const world::Keys released = move.keys.without({world::Key::turn});
  world::Events events;
  for (world::Ticks tick = from; tick < move.ticks && state.phase == world::Phase::playing; ++tick) {
    events = events | budget.play_tick(room, state, tick < turn_tap ? move.keys : released);
  }
  return events;
}

}  // namespace qs::solver
