#include "quarterstitch/paint/canvas.hpp"

#include <cmath>

namespace qs::paint {
namespace {

int nearest_pixel(double px, double scale) { return static_cast<int>(std::lround(px * scale)); }

/// Calls `visit(pixel, value)` wherever a raster, moved by `offset` px, lies on the canvas.
template <class Value, class Visit>
void overlay(Canvas& canvas, const Raster<Value>& raster, Vec2 offset, Visit&& visit) {
  const int across = nearest_pixel(offset.x, canvas.scale());
  const int down = nearest_pixel(offset.y, canvas.scale());
  for_each_pixel(intersection(canvas.area(), raster.area().moved(across, down)),
                 [&](int x, int y) { visit(canvas.at(x, y), raster.at(x - across, y - down)); });
}

Canvas over_mask(const Canvas& canvas, const Mask& mask, Vec2 offset, Colour colour, float opacity) {
  const int margin = nearest_pixel(std::max(std::abs(offset.x), std::abs(offset.y)), canvas.scale());
  // Clear pixels keep the colour, so that a filtered texture has no dark fringe.
  Canvas result(mask.area().grown(margin), canvas.scale(), pack(colour, 0));
  fill(result, mask, colour, opacity, offset);
  draw(result, canvas);
  return result;
}

}  // namespace

void fill(Canvas& canvas, const Mask& mask, Colour colour, float opacity, Vec2 offset) {
  overlay(canvas, mask, offset,
          [&](Pixel& pixel, std::uint8_t cover) { blend(pixel, colour, from_byte(cover) * opacity); });
}

void draw(Canvas& canvas, const Canvas& picture, Vec2 offset, float opacity) {
  overlay(canvas, picture, offset,
          [&](Pixel& pixel, Pixel above) { blend(pixel, rgb(above), alpha_of(above) * opacity); });
}

void glow(Canvas& canvas, Vec2 centre, double radius, Colour colour, float opacity) {
  for_each_pixel(canvas.pixels_in(box_around(centre, centre, radius)), [&](int x, int y) {
    const Vec2 away = canvas.centre_of(x, y) - centre;
    blend(canvas.at(x, y), colour, opacity * smoothstep(static_cast<float>(1 - std::sqrt(dot(away, away)) / radius)));
  });
}

Mask silhouette(const Canvas& canvas) {
  Mask mask(canvas.area(), canvas.scale());
  for_each_pixel(mask.area(), [&](int x, int y) { mask.at(x, y) = static_cast<std::uint8_t>(canvas.at(x, y) >> 24); });
  return mask;
}

Canvas outlined(const Canvas& canvas, double width, Colour colour) {
  // One deviation outside an edge, a blur has fallen to about a sixth: steepen it there.
  constexpr float foot = 0.1F;
  constexpr float steepness = 6;
  Mask line = blurred(silhouette(canvas), width);
  for_each_pixel(line.area(),
                 [&](int x, int y) { line.at(x, y) = to_byte((from_byte(line.at(x, y)) - foot) * steepness); });
  return over_mask(canvas, line, {}, colour, 1);
}

Canvas shadowed(const Canvas& canvas, double sigma, Vec2 offset, Colour colour, float opacity) {
  return over_mask(canvas, blurred(silhouette(canvas), sigma), offset, colour, opacity);
}

}  // namespace qs::paint
