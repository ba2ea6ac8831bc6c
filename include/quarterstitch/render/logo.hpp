#pragma once

#include "quarterstitch/render/graphics.hpp"

namespace qs::render {

/// The game's name in felt and thread, about 960 by 200 design units at `size` 1.
void draw_logo(Graphics& graphics, Vec2 centre, double size = 1);

}  // namespace qs::render
