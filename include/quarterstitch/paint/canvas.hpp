#pragma once

#include "quarterstitch/paint/colour.hpp"
#include "quarterstitch/paint/mask.hpp"

namespace qs::paint {

/// A picture, clear at first. `data()` and `pitch()` upload as they are to an ARGB8888 texture. Everything that
/// paints on one clips to its area.
using Canvas = Raster<Pixel>;

/// Lays a colour over one pixel. As a call, it and `pack` would slow every loop that paints.
[[gnu::always_inline]] inline void blend(Pixel& pixel, Colour colour, float alpha) {
  constexpr float invisible = 1.0F / 512;
  constexpr Pixel opaque = 0xFF000000;
  if (alpha < invisible) return;
  if (pixel >= opaque) {
    pixel = pack(mix(rgb(pixel), colour, alpha));
    return;
  }
  const float total = alpha + alpha_of(pixel) * (1 - alpha);
  pixel = pack(mix(rgb(pixel), colour, alpha / total), total);
}

/// Lays a flat colour through a mask that is moved by `offset` px.
void fill(Canvas& canvas, const Mask& mask, Colour colour, float opacity = 1, Vec2 offset = {});

/// Lays a picture of the same scale over the canvas, with its origin at the pixel nearest to `offset` px.
void draw(Canvas& canvas, const Canvas& picture, Vec2 offset = {}, float opacity = 1);

/// A round light that fades to nothing at `radius` px.
void glow(Canvas& canvas, Vec2 centre, double radius, Colour colour, float opacity);

Mask silhouette(const Canvas& canvas);

/// The picture with a line about `width` px wide round it. The area grows to hold it.
Canvas outlined(const Canvas& canvas, double width, Colour colour);

/// The picture over its own shadow, or halo. The area grows to hold it.
Canvas shadowed(const Canvas& canvas, double sigma, Vec2 offset, Colour colour, float opacity);

}  // namespace qs::paint
