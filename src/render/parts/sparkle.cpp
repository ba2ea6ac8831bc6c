#include "parts/sparkle.hpp"

#include <cmath>

namespace qs::render {
namespace {

constexpr double bob_height = 2;  // px
constexpr double bob_rate = 2.4;  // radians a second
constexpr int sparkle_sizes = 8;  // Each is a sprite of its own, so that none is stretched.

}  // namespace

void draw_sparkle(const Frame& frame, Vec2 at, double swell) {
  const double size = std::round(swell * sparkle_sizes) / sparkle_sizes;
  frame.decorate(frame.sprites().art("parts/sparkle", {.size = size, .outline_width = 0, .shadow = Shadow::none}), at);
}

void draw_sparkles(const Frame& frame, Vec2 at, double phase) {
  if (!frame.look().flashes) phase = 0;
  draw_sparkle(frame, at + Vec2{17, -15}, 0.8 + 0.2 * std::cos(phase));
  draw_sparkle(frame, at + Vec2{-18, 12}, 0.55 - 0.2 * std::cos(phase));
}

void draw_floating(Frame& frame, const Sprite& sprite, physics::Cell cell) {
  const double phase = frame.seconds * bob_rate + cell.column + cell.row;  // Neighbours bob in a wave.
  const Vec2 at = centre_of(cell) + Vec2{0, bob_height * std::sin(phase)};
  frame.show(sprite, at);
  draw_sparkles(frame, at, phase);
}

}  // namespace qs::render
