#pragma once

#include "frame.hpp"

namespace qs::render {

/// What the zipper covers when it rests in a cell, in the room's px.
Box zipper_bounds(const world::Room& room, physics::Cell cell);

/// Takes over from `draw_zipper` once the room is cleared: `seconds` later, it gulps and zips shut. Returns its mouth,
/// which the runner is pulled into.
Vec2 draw_zipper_closing(Frame& frame, double seconds);

}  // namespace qs::render
