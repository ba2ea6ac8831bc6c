#include "parts/parts.hpp"

namespace qs::render {
namespace {

constexpr double pressing_seconds = 0.3;

}  // namespace

void draw_pads(Frame& frame) {
  frame.for_each_tile([&](physics::Cell cell, world::Tile tile) {
    if (tile != world::Tile::pad) return;
    const SpriteOptions options{
        .degrees = standing_degrees(frame.floor_of(cell)), .outline_width = 0.8, .shadow = Shadow::flat};
    if (frame.is_waiting(cell)) return frame.show(frame.sprites().art("parts/pad", options), centre_of(cell));

    const Sprite& pressed = frame.sprites().art("parts/pad_pressed", options);
    frame.show(pressed, centre_of(cell));
    const double echo = frame.changes.progress(cell, frame.seconds, pressing_seconds);
    if (echo < 1) frame.decorate(pressed, centre_of(cell), {.opacity = 1 - echo, .size = 1 + echo / 2});
  });
}

}  // namespace qs::render
