#pragma once

#include "quarterstitch/world/geometry.hpp"

namespace qs::world {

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
