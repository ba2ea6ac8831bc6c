#pragma once

#include "frame.hpp"

namespace qs::render {

/// In a room with `air_turns`: a bead over the runner's head for each, hollow once it is spent.
void draw_air_turns(Frame& frame);

}  // namespace qs::render
