#include "parts/parts.hpp"
#include "parts/sparkle.hpp"

namespace qs::render {
namespace {

constexpr std::uint32_t rim_colour = 0x7a4410;

}  // namespace

const Sprite& button_sprite(const Frame& frame) { return frame.sprites().art("parts/button", {.outline = rim_colour}); }

void draw_buttons(Frame& frame) {
  frame.for_each_tile([&](physics::Cell cell, world::Tile tile) {
    if (tile != world::Tile::button || !frame.is_waiting(cell)) return;
    draw_floating(frame, button_sprite(frame), cell);
  });
}

}  // namespace qs::render
