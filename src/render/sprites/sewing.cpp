#include "sprites/sewing.hpp"

#include "quarterstitch/render/paint.hpp"

namespace qs::render {
namespace {

constexpr Vec2 light_from{-0.6, -0.8};
constexpr double piece_shadow_spread = 0.9;  // px
constexpr Vec2 piece_shadow_fall{0.5, 1};    // px

/// Weaves the piece, and lights it as if its blurred shape were its height.
void upholster(Canvas& piece, const Mask& shape, const Material& material, const Loom& loom) {
  const Mask height = material.puff > 0 ? blurred(shape, material.puff) : Mask();
  const double steepness = material.puff * loom.scale() * 1.25;  // Makes the slope about 1 at an edge.
  for_each_pixel(piece.area(), [&](int x, int y) {
    Pixel& pixel = piece.at(x, y);
    if (shape.at(x, y) == 0) return;
    const auto height_at = [&](int across, int down) { return from_byte(height.at_or(x + across, y + down, 0)); };
    const Vec2 downhill{height_at(-1, 0) - height_at(1, 0), height_at(0, -1) - height_at(0, 1)};
    const auto light = static_cast<float>(dot(downhill, light_from) * steepness) * material.relief;
    const Colour woven = rgb(pixel) * (1 + material.grain * loom.grain_at(material.weave, x, y));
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
Canvas assemble(const Pattern& pattern, Depth depth, const SpriteOptions& options, const Loom& loom) {
  Canvas whole;
  for (const Pattern::Panel& panel : pattern.panels()) {
    if (panel.depth != depth) continue;
    Canvas piece = panel.trace(options, loom.scale());
    if (whole.area().empty()) whole = Canvas(piece.area(), loom.scale());
    if (options.shadow != Shadow::alone) {
      const Mask shape = silhouette(piece);
      upholster(piece, shape, panel.material, loom);
      if (panel.material.shadow > 0) cast_on(whole, shape, panel.material.shadow);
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

Canvas sew(const Pattern& pattern, const SpriteOptions& options, const Loom& loom) {
  Canvas body = assemble(pattern, Depth::body, options, loom);
  if (options.shadow == Shadow::alone) return shadow_of(body);
  if (options.outline_width > 0) body = outlined(body, options.outline_width, rgb(options.outline));
  body = with_shadow(std::move(body), options.shadow);

  // Clear pixels take the outline's colour, which is what filtering mixes in when the sprite is turned.
  Canvas sprite(body.area(), loom.scale(), pack(rgb(options.outline), 0));
  draw(sprite, assemble(pattern, Depth::under, options, loom));
  draw(sprite, body);
  draw(sprite, assemble(pattern, Depth::over, options, loom));
  return sprite;
}

}  // namespace qs::render
