#pragma once

#include <cstdint>

#include "quarterstitch/world/keys.hpp"

namespace qs::input {

/// Holds back a turn that is pressed during the cooldown, and presses it on the first tick after. The world sees only
/// a later press, so the recording is an ordinary route.
class TurnQueue {
 public:
  enum class Moment : std::uint8_t {
    open,      ///< A press goes to the world, to be made or refused.
    too_soon,  ///< Only the cooldown is in its way.
    lost,      ///< The runner is unravelling, or time is going back: a turn that waits is forgotten.
  };

  /// Call on every tick. Returns the keys to play it with.
  world::Keys pass(world::Keys held, Moment moment);

 private:
  bool was_held_ = false;
  bool is_waiting_ = false;
};

}  // namespace qs::input
