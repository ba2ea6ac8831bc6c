#pragma once

#include <cstdint>
#include <vector>

#include "quarterstitch/physics/runner.hpp"
#include "quarterstitch/world/keys.hpp"
#include "quarterstitch/world/parts.hpp"
#include "quarterstitch/world/parts/flower.hpp"

namespace qs::world {

/// The runner is hurt only in this central square, in px: a near miss is a miss.
inline constexpr double hurt_size = 24;

inline constexpr Ticks unravel_duration = physics::to_ticks(0.4);

enum class Phase : std::uint8_t { playing, unravelling, cleared };

/// Everything that changes in a room. A small value: replays, ghosts and searches are all `step` on copies of it.
/// Its lists are sized by the room and never grow, so neither a tick nor assigning one state to another allocates.
struct State : PartStates {
  physics::Runner runner;
  Keys held;  ///< On the last tick.
  Phase phase = Phase::playing;
  Ticks unravelling_for = 0;
  Ticks clock = 0;  ///< Since the room began, unravelling included. Stops when it is cleared.
  Ticks age = 0;    ///< Since the runner last came back: the gusts' clock.
  int unravels = 0;

  int turns = 0;           ///< Made since the room began.
  int turns_left = 0;      ///< In a room with `turns`.
  int air_turns_left = 0;  ///< In a room with `air_turns`.

  Haul haul;
  std::vector<PickupState> pickups;
  Bank bank;
  PickupState thimble = PickupState::waiting;  ///< Apart from the haul, since nothing else depends on it.

  bool has_thimble() const { return thimble != PickupState::waiting; }

  friend bool operator==(const State&, const State&) = default;
};

/// A digest of every field but the thimble, the same with any compiler on any machine.
std::uint64_t hash(const State& state);

}  // namespace qs::world
