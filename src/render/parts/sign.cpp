#include "parts/sign.hpp"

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

const Sprite& words_of(const Frame& frame, const world::Sign& sign) {
  return frame.sprites().text(with_key_names(sign.text, frame.keys), sign_style);
}

}  // namespace

std::optional<Box> sign_bounds(const Frame& frame, const world::Sign& sign) {
  const Vec2 centre = centre_of(sign.at);
  if (!contains(frame.view(furthest_reach), centre) || words_of(frame, sign).empty()) return std::nullopt;
  const Vec2 room_size = frame.room.bounds().max;
  const Vec2 size = frame.sprites().size_of(words_of(frame, sign)) + padding;
  const Vec2 at{kept_inside(centre.x, size.x, room_size.x), kept_inside(centre.y, size.y, room_size.y)};
  return Box{at - size * 0.5, at + size * 0.5};
}

void draw_signs(Frame& frame) {
  for (const world::Sign& sign : frame.room.plan().signs) {
    const std::optional<Box> bounds = sign_bounds(frame, sign);
    if (!bounds) continue;
    frame.show(patch(frame.sprites(), Backing::sign, bounds->max - bounds->min), centre_of(*bounds));
    frame.decorate(words_of(frame, sign), centre_of(*bounds));
  }
}

}  // namespace qs::render
