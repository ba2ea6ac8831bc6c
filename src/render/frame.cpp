#include "frame.hpp"

#include <algorithm>

namespace qs::render {

SDL_Point Frame::pixel(Vec2 point) const {
  const SDL_Point in_room = sprites().pixel(point);
  return {in_room.x - origin.x, in_room.y - origin.y};
}

physics::Box Frame::view(double margin) const {
  const Vec2 corner{origin.x / graphics.scale(), origin.y / graphics.scale()};
  return {corner - Vec2{margin, margin}, corner + graphics.size() + Vec2{margin, margin}};
}

void Frame::show(const Sprite& sprite, Vec2 at, const Placing& placing) {
  decorate(sprite, at, placing);
  occupied.push_back(sprite.body_at(pixel(at)));
}

void Frame::decorate(const Sprite& sprite, Vec2 at, const Placing& placing) const { sprite.draw(pixel(at), placing); }

double Frame::seconds_on(physics::Ticks counter) const {
  return std::max(0.0, counter - 1 + blend) * physics::tick_seconds;
}

}  // namespace qs::render
