#pragma once

#include "editor/desk.hpp"

// What the editor draws over the room.

namespace qs::workbench {

/// The grid, the trail, the notes' marks, the handles and the selection.
void draw_guides(const Desk& desk, bool shows_cursor);

/// Where the knob that moves a side of the room is, in design units: at the middle of what shows of that side.
physics::Vec2 side_knob(const Desk& desk, physics::Vec2 side);

/// The room's outline, with a side moved out by that many cells.
void draw_resizing(const Desk& desk, physics::Vec2 side, int cells);

}  // namespace qs::workbench
