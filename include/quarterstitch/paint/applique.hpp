#pragma once

#include "quarterstitch/paint/fabric.hpp"
#include "quarterstitch/paint/stitch.hpp"

namespace qs::paint {

/// How a piece of cloth lies on what is under it. Lengths are in px.
struct Finish {
  double lift = 2;       ///< How far its shadow falls and spreads.
  float shadow = 0.35F;  ///< That shadow's opacity.
  double puff = 2;       ///< The width of its padded edge.
  float relief = 0.3F;   ///< How strongly that edge catches the light, from the top left.
  double inset = 0;      ///< How far inside the edge a running stitch goes; 0 for none.
  Thread thread;
  double stitch_length = 7;
  Colour shade = default_shade;
};

/// A colour turned to the light (above 0) or from it (below 0), by up to about 1.
constexpr Colour lit(Colour colour, float light, Colour shade) {
  constexpr Colour lamplight{0.2F, 0.19F, 0.16F};
  return light > 0 ? colour * (1 + light * 0.7F) + lamplight * light : mix(colour, shade, -light);
}

/// Turns a mask into cloth: casts its shadow, fills it with fabric, puffs its edge and stitches it down. The canvas,
/// the loom and the mask must share one scale.
void applique(Canvas& canvas, const Loom& loom, const Mask& shape, const Fabric& fabric, const Finish& finish = {});

/// The same for a box with round corners, and many times quicker: only its corners are worked out, and only what lies
/// on the canvas is painted.
void applique_box(Canvas& canvas, const Loom& loom, const Box& box, double radius, const Fabric& fabric,
                  const Finish& finish = {});

/// The edge of a box with round corners, as a closed path.
Path rounded_outline(const Box& box, double radius);

}  // namespace qs::paint
