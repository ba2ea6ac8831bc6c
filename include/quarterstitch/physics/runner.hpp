#pragma once

#include <cstdint>

#include "quarterstitch/physics/body.hpp"
#include "quarterstitch/physics/stick.hpp"

namespace qs::physics {

/// A turn pressed sooner than this after the last is dropped. Just longer than the swing, so swings never overlap.
inline constexpr Ticks turn_cooldown = to_ticks(0.24);

inline constexpr Forgiveness runner_forgiveness{.corner = 8, .ledge = 6};

/// Where the runner's timers stop counting: longer than any window.
inline constexpr Ticks long_ago = to_ticks(10);

enum class JumpPhase : std::uint8_t {
  none,
  rising,   ///< Rising with jump held: rise gravity.
  falling,  ///< Let go, or past the top: fall gravity until landing or a turn.
};

struct Runner : Body {
  JumpPhase jump = JumpPhase::none;
  Ticks since_turn = long_ago;
  Ticks since_ground = long_ago;      ///< The coyote window's clock; a jump or a turn ends it.
  Ticks since_jump_press = long_ago;  ///< The buffer's clock; the jump that it fires ends it.
  Vec2 gravity = down;                ///< A unit vector on an axis.
  double takeoff_speed = 0;           ///< `|a|` when this jump began, px/s: chooses its tier in any medium.
  double cut_speed = 0;               ///< What letting go would cut this jump's rise to, px/s.
  double kept_fall = 0;               ///< The last landing's speed, px/s, in feels that keep it.

  friend bool operator==(const Runner&, const Runner&) = default;
};

/// What the player asks for on one tick.
struct Command {
  Stick stick;
  bool jump_held = false;
  bool jump_pressed = false;  ///< On this tick, and not the one before.
  bool turn_pressed = false;
};

/// What happened on one tick.
struct Outcome {
  bool turned = false;
  bool jumped = false;
  bool landed = false;
};

/// A runner at rest in a cell's `resting_place`.
Runner standing_in(Cell cell, Vec2 gravity, const Terrain& terrain);

constexpr bool is_ready_to_turn(const Runner& runner) { return runner.since_turn >= turn_cooldown; }

/// Advances the runner one tick. `push` is the sum of the winds on it, in px/s^2 along the world's axes.
Outcome move_runner(Runner& runner, const Command& command, const Movement& movement, const Terrain& terrain,
                    Vec2 push = {});

}  // namespace qs::physics
