#pragma once

#include "frame.hpp"

namespace qs::render {

/// One glint, `swell` times its full size.
void draw_sparkle(const Frame& frame, Vec2 at, double swell);

/// The two glints beside a reward, which swell in turn as `phase` (radians) goes round.
void draw_sparkles(const Frame& frame, Vec2 at, double phase);

/// Draws a pickup that bobs and glints in its cell.
void draw_floating(Frame& frame, const Sprite& sprite, physics::Cell cell);

}  // namespace qs::render
