#pragma once

#include "quarterstitch/physics/gravity.hpp"

namespace qs::physics {

/// The directions that the player holds, on screen: each is -1, 0 or 1.
struct Stick {
  int x = 0;  ///< right - left
  int y = 0;  ///< down - up
};

/// Which way along the floor's tangent the stick asks to run: -1, 0 or 1. The only code that asks which wall is down.
constexpr int run_axis(Stick stick, Vec2 gravity) {
  const bool on_wall = gravity.x != 0;
  if (on_wall && stick.y != 0) return stick.y * static_cast<int>(tangent(gravity).y);
  const bool on_ceiling = gravity.y < 0;
  return on_ceiling ? -stick.x : stick.x;  // Right stays right on screen.
}

}  // namespace qs::physics
