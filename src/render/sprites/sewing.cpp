#include "sprites/sewing.hpp"

#include "quarterstitch/render/paint/applique.hpp"

namespace qs::render {
namespace {

constexpr Vec2 light_from{-0.6, -0.8};
constexpr double piece_shadow_spread = 0.9;  // px
constexpr Vec2 piece_shadow_fall{0.5, 1};    // px

/// Weaves the piece, and lights it as if its blurred shape were its height.
void upholster(Canvas& piece, const Mask& shape, const Stuff& stuff, const Loom& loom) {
  const Mask height = stuff.puff > 0 ? blurred(shape, stuff.puff) : Mask();
  const double steepness = stuff.puff * loom.scale() * 1.25;  // Makes the slope about 1 at an edge.
  for_each_pixel(piece.area(), [&](int x, int y) {
    Pixel& pixel = piece.at(x, y);
    if (shape.at(x, y) == 0) return;
    const auto height_at = [&](int across, int down) { return from_byte(height.at_or(x + across, y + down, 0)); };
    const Vec2 downhill{height_at(-1, 0) - height_at(1, 0), height_at(0, -1) - height_at(0, 1)};
    const auto light = static_cast<float>(dot(downhill, light_from) * steepness) * stuff.relief;
    const Colour woven = rgb(pixel) * (1 + stuff.grain * loom.grain_at(stuff.weave, x, y));
    pixel = pack(lit(woven, light, default_shade), alpha_of(pixel));
  });
}

/// Darkens only what is already there, so that the outline stays clean.
void cast_on(Canvas& below, const Mask& shape, float strength) {
  const Mask shadow = blurred(shape, piece_shadow_spread);
  const int across = floor_to_int(piece_shadow_fall.x * below.scale() + 0.5);
  const int down = floor_to_int(piece_shadow_fall.y * below.scale() + 0.5);
  for_each_pixel(below.area(), [&](int x, int y) {
    const float darkness = from_byte(shadow.at_or(x - across, y - down, 0)) * strength;
    Pixel& pixel = below.at(x, y);
    if (darkness > 0) pixel = pack(mix(rgb(pixel), default_shade, darkness), alpha_of(pixel));
  });
}

/// The panels at one depth; an empty canvas if there are none.
Canvas assemble(const Pattern& pattern, Depth depth, const Cut& cut, const Loom& loom) {
  Canvas whole;
  for (const Pattern::Panel& panel : pattern.panels()) {
    if (panel.depth != depth) continue;
    Canvas piece = pattern.trace(panel, cut, loom.scale());
    if (whole.area().empty()) whole = Canvas(piece.area(), loom.scale());
    if (cut.shadow != Shadow::alone) {
      const Mask shape = silhouette(piece);
      upholster(piece, shape, panel.stuff, loom);
      if (panel.stuff.shadow > 0) cast_on(whole, shape, panel.stuff.shadow);
    }
    draw(whole, piece);
  }
  return whole;
}

Canvas with_shadow(Canvas body, Shadow shadow) {
  if (shadow == Shadow::flat) return shadowed(body, 0.9, {0.5, 1}, default_shade, 0.4F);
  if (shadow == Shadow::close) return shadowed(body, 2, {1.5, 2}, default_shade, 0.36F);
  if (shadow == Shadow::lifted) return shadowed(body, 2.2, {2, 3}, default_shade, 0.4F);
  return body;
}

Canvas shadow_of(const Canvas& body) {
  const Mask spread = blurred(silhouette(body), 2.6);
  Canvas shadow(spread.area(), body.scale(), pack(default_shade, 0));
  fill(shadow, spread, default_shade, 0.38F);
  return shadow;
}

}  // namespace

Canvas sew(const Pattern& pattern, const Cut& cut, const Loom& loom) {
  Canvas body = assemble(pattern, Depth::body, cut, loom);
  if (cut.shadow == Shadow::alone) return shadow_of(body);
  if (cut.outline_width > 0) body = outlined(body, cut.outline_width, rgb(cut.outline));
  body = with_shadow(std::move(body), cut.shadow);

  // Clear pixels take the outline's colour, which is what filtering mixes in when the sprite is turned.
  Canvas sprite(body.area(), loom.scale(), pack(rgb(cut.outline), 0));
  draw(sprite, assemble(pattern, Depth::under, cut, loom));
  draw(sprite, body);
  draw(sprite, assemble(pattern, Depth::over, cut, loom));
  return sprite;
}

}  // namespace qs::render
