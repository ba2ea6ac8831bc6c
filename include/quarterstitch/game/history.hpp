#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "quarterstitch/world/step.hpp"

namespace qs::game {

/// How far back a rewind can go from the furthest moment played.
inline constexpr physics::Ticks longest_rewind = physics::to_ticks(30);

/// What a tick is played under.
struct Rules {
  std::shared_ptr<const world::Room> room;
  bool unhurt = false;

  world::Events step(world::State& state, world::Keys keys) const;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// The last `longest_rewind` of a run. A state can be hundreds of KiB, so only one a second is kept, with the keys
/// that followed it; those in between are played again when they are asked for.
class History {
 public:
  /// Call before each tick, with what it is about to be given.
  void note(const world::State& state, const Rules& rules, world::Keys keys);

  /// Makes `state` what it was before the last tick noted, and forgets that tick. False if none is left.
  bool undo(world::State& state);

  /// How many ticks can be undone.
  physics::Ticks length() const { return length_; }

  std::size_t states_kept() const { return stretches_.size(); }

 private:
  struct Stretch {
    world::State start;
    Rules rules;
    std::vector<world::Keys> keys;  ///< One a tick. Never empty.
  };

  std::deque<Stretch> stretches_;
  physics::Ticks length_ = 0;
  physics::Ticks noted_ = 0;  ///< The keys in all the stretches. The first may begin too long ago to undo.
};

}  // namespace qs::game
