#pragma once

#include "frame.hpp"

namespace qs::render {

/// Takes over from `draw_zipper` once the room is cleared: `seconds` later, it gulps and zips shut. Returns its mouth,
/// which the runner is pulled into.
Vec2 draw_zipper_closing(Frame& frame, double seconds);

}  // namespace qs::render
