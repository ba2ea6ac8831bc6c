#include "quarterstitch/world/parts/needles.hpp"

#include "parts/parts.hpp"

namespace qs::render {

void draw_needles(Frame& frame) {
  frame.for_each_tile([&](physics::Cell cell, world::Tile tile) {
    if (!world::is_needles(tile)) return;
    const Vec2 base = -world::needles_direction(tile);
    const SpriteOptions options{.degrees = standing_degrees(base), .outline_width = 0.9, .shadow = Shadow::close};
    frame.show(frame.sprites().art("parts/needles", options), centre_of(cell));
  });
}

}  // namespace qs::render
