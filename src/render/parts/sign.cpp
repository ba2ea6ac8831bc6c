#include <algorithm>

#include "parts/parts.hpp"
#include "sprites/patches.hpp"

namespace qs::render {
namespace {

constexpr TextStyle sign_style{.size = 18, .colour = 0x54404e, .wrap = 300};
constexpr Vec2 padding{28, 14};         // px, both sides together
constexpr double furthest_reach = 600;  // px from its cell, for the longest text

/// Slides a span that would stick out of the room back inside it.
double kept_inside(double centre, double length, double room_length) {
  return length < room_length ? std::clamp(centre, length / 2, room_length - length / 2) : centre;
}

}  // namespace

void draw_signs(Frame& frame) {
  const Vec2 room_size = frame.room.bounds().max;
  for (const world::Sign& sign : frame.room.plan().signs) {
    const Vec2 centre = centre_of(sign.at);
    if (!contains(frame.view(furthest_reach), centre)) continue;
    const Sprite& text = frame.sprites().text(with_key_names(sign.text, frame.keys), sign_style);
    if (text.empty()) continue;

    const Vec2 size = frame.sprites().size_of(text) + padding;
    const Vec2 at{kept_inside(centre.x, size.x, room_size.x), kept_inside(centre.y, size.y, room_size.y)};
    frame.show(patch(frame.sprites(), Backing::sign, size), at);
    frame.decorate(text, at);
  }
}

}  // namespace qs::render
