#pragma once

#include "quarterstitch/physics/feel.hpp"
#include "quarterstitch/physics/gravity.hpp"
#include "quarterstitch/physics/terrain.hpp"

// What the runner shares with everything else that falls.
namespace qs::physics {

struct Body {
  Vec2 position;          ///< Its centre, in px: always a multiple of 1/65536.
  Vec2 velocity;          ///< In the world's axes, px/s, so that a turn leaves it alone.
  bool grounded = false;  ///< Its last move along gravity was stopped.

  friend bool operator==(const Body&, const Body&) = default;
};

/// Where a body starts in a cell: centred across it, and flush with its floor side.
constexpr Vec2 resting_place(Cell cell, Vec2 gravity) {
  return centre_of(cell) + gravity * ((tile_size - body_size) / 2);
}

/// `a` after one tick of moving toward `axis * run_speed`.
double after_running(double along, int axis, bool grounded, const Movement& movement);

/// `f` after one tick of `gravity` (px/s^2), drag and the top fall speed.
double after_falling(double fall, double gravity, const Movement& movement);

/// How far a blocked body may be nudged round what blocked it, in px.
struct Forgiveness {
  double corner = 0;  ///< Sideways, when rising.
  double ledge = 0;   ///< Upward, when moving along the floor.
};

/// Moves the body for one tick: along the floor, then along gravity, each by the mean of the old and new speed, which
/// makes a jump a true parabola. It ends with the new speed, less what it ran into.
void travel(Body& body, Vec2 gravity, Split old_speed, Split new_speed, const Terrain& terrain,
            Forgiveness forgiveness = {});

}  // namespace qs::physics
