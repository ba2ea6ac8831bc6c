#pragma once

#include <array>
#include <string_view>

#include "quarterstitch/physics/vec2.hpp"

namespace qs::physics {

inline constexpr Vec2 down{0, 1};
inline constexpr Vec2 left{-1, 0};
inline constexpr Vec2 up{0, -1};
inline constexpr Vec2 right{1, 0};

/// The four gravities in turning order, and their names in files.
inline constexpr std::array<Vec2, 4> directions{down, left, up, right};
inline constexpr std::array<std::string_view, 4> direction_names{"down", "left", "up", "right"};

/// A direction's place in `directions`. For naming and drawing: movement never asks.
constexpr int direction_index(Vec2 direction) {
  if (direction.y != 0) return direction.y > 0 ? 0 : 2;
  return direction.x < 0 ? 1 : 3;
}

constexpr std::string_view direction_name(Vec2 direction) { return direction_names[direction_index(direction)]; }

/// `R90 * v`, with the matrix as floating point has it: its cosine is not quite zero.
Vec2 rotated_quarter(Vec2 v);

/// Gravity after one turn: `round(R90 * g)`. The rounding snaps it to an exact axis, so it never drifts.
Vec2 turned(Vec2 gravity);

/// The direction along the floor: to the right when gravity is down.
constexpr Vec2 tangent(Vec2 gravity) { return {gravity.y, -gravity.x}; }

/// A vector in the floor's terms: `v = along * t + fall * g`.
struct Split {
  double along = 0;  ///< `a`: changed only by running.
  double fall = 0;   ///< `f`: changed only by gravity and jumping. Negative while rising.
};

constexpr Split split(Vec2 v, Vec2 gravity) { return {dot(v, tangent(gravity)), dot(v, gravity)}; }
constexpr Vec2 join(Split parts, Vec2 gravity) { return parts.along * tangent(gravity) + parts.fall * gravity; }

}  // namespace qs::physics
