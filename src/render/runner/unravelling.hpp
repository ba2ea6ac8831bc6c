#pragma once

#include "runner/doll.hpp"

namespace qs::render {

/// Knitting begins this long before the runner is back, and ends this long after, in seconds.
inline constexpr double knit_lead = 0.16;
inline constexpr double knit_seconds = 0.24;

/// The doll swells and bursts into threads. `progress` runs from 0 to 1.
void draw_burst(Frame& frame, Figure figure, double progress);

/// Threads wind in to a point, `seconds` after the runner is back there: negative before it is.
void draw_winding(const Frame& frame, Vec2 at, Vec2 gravity, double seconds, double opacity);

/// The doll is knitted from the feet up. All of it shows faintly from the first, since it can already be steered.
void draw_knitting(Frame& frame, const Figure& figure, double seconds);

}  // namespace qs::render
