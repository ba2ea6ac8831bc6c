#include "effects/ripples.hpp"

#include <cmath>
#include <numbers>

#include "quarterstitch/render/paint.hpp"

namespace qs::render {
namespace {

constexpr double first_radius = 18;  // px
constexpr double ring_ratio = 0.86;  // Each ring's radius to that of the one outside it.
constexpr double swirl = 0.3;        // radians, the way that gravity turns
constexpr double full_pitch = 24;    // px between stitches, below which they are drawn shorter
constexpr int tilts = 18;            // In half a turn. Each is a sprite of its own, as is each size.
constexpr int sizes = 3;
constexpr std::uint32_t ripple_outline = 0x9a8674;

void draw_ring(const Frame& frame, const Ripples::Kind& kind, Vec2 centre, double radius, double twist,
               double opacity) {
  const double step = 2 * std::numbers::pi / kind.stitches;
  const double size = std::ceil(std::min(1.0, radius * step / full_pitch) * sizes) / sizes;
  const Box view = frame.view(full_pitch);
  for (int index = 0; index < kind.stitches; ++index) {
    const double angle = twist + index * step;
    const Vec2 at = centre + heading(angle) * radius;
    const bool in_air =
        contains(frame.room.bounds(), at) && frame.room.tile(physics::cell_at(at)) != world::Tile::cloth;
    if (!in_air || !contains(view, at)) continue;
    const auto tilt = static_cast<double>(std::lround((angle / std::numbers::pi + 0.5) * tilts) % tilts);
    const SpriteOptions options{.size = size,
                                .outline = ripple_outline,
                                .outline_width = 0.5,
                                .shadow = Shadow::none,
                                .pose = {{.piece = "speck", .degrees = tilt * 180 / tilts}}};
    frame.decorate(frame.sprites().art("effects/stitch", options), at, {.opacity = opacity, .tint = kind.colour});
  }
}

}  // namespace

void Ripples::forget_spent(double now) {
  std::erase_if(ripples_, [&](const Ripple& ripple) { return now - ripple.born >= ripple.kind.life; });
}

void Ripples::draw(const Frame& frame) const {
  for (const Ripple& ripple : ripples_) {
    const double left = 1 - (frame.seconds - ripple.born) / ripple.kind.life;
    if (left <= 0) continue;
    const double spread = 1 - left * left;
    for (int ring = 0; ring < ripple.kind.rings; ++ring) {
      const double radius = std::lerp(first_radius, ripple.kind.reach, spread) * std::pow(ring_ratio, ring);
      const double stagger = ring * std::numbers::pi / ripple.kind.stitches;
      draw_ring(frame, ripple.kind, ripple.centre, radius, swirl * spread + stagger,
                std::min(1.0, 2 * left) / (1 + ring * ring / 2.0));
    }
  }
}

}  // namespace qs::render
