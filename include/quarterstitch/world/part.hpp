#pragma once

#include "quarterstitch/world/events.hpp"
#include "quarterstitch/world/geometry.hpp"

// What every part's header starts from. Each part declares its own data, which Plan and State then hold, so here
// those can only be named.
namespace qs::world {

class Room;
struct State;

/// Counts the ticks since something was set off, and stops when its delay is over.
class Fuse {
 public:
  constexpr bool is_lit() const { return ticks_ >= 0; }
  constexpr bool is_over(Ticks delay) const { return ticks_ >= delay; }
  constexpr Ticks ticks() const { return ticks_; }  ///< -1 until lit.

  constexpr void light() { ticks_ = 0; }

  /// Passes a tick, and says whether the delay ended on it.
  constexpr bool burn(Ticks delay) { return is_lit() && !is_over(delay) && ++ticks_ == delay; }

  friend constexpr bool operator==(Fuse, Fuse) = default;

 private:
  Ticks ticks_ = -1;
};

}  // namespace qs::world
