#pragma once

#include <array>

#include "frame.hpp"

// Each part is drawn by one function, in a file of its own.
namespace qs::render {

void draw_signs(Frame& frame);
void draw_zipper(Frame& frame);
void draw_needles(Frame& frame);
void draw_buttons(Frame& frame);

/// Back to front. The runner is drawn over them all.
inline constexpr std::array part_drawers{draw_signs, draw_zipper, draw_needles, draw_buttons};

}  // namespace qs::render
