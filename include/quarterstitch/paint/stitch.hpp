#pragma once

#include <cmath>

#include "quarterstitch/paint/canvas.hpp"

// Needlework. Lengths are in px, and each stitch's unevenness is seeded by its place.
namespace qs::paint {

/// The warm dark that shadows are tinted with, unless a theme says otherwise.
inline constexpr Colour default_shade = rgb(0x3A2320);

struct Thread {
  Colour colour = rgb(0xFFFFFF);
  double width = 1.6;
  float shadow = 0.4F;  ///< The opacity of the shadow under each stitch.
  Colour shade = default_shade;
  float opacity = 1;
};

inline double length(Vec2 vector) { return std::sqrt(dot(vector, vector)); }

/// The unit vector at an angle in radians, clockwise on screen from the right.
inline Vec2 heading(double angle) { return {std::cos(angle), std::sin(angle)}; }

/// One tapered, lit stitch. With both ends at one point it is a round knot.
void stitch(Canvas& canvas, Vec2 from, Vec2 to, const Thread& thread);

/// One stitch of a row: as `stitch`, but a little off in length, place and shade.
void uneven_stitch(Canvas& canvas, Vec2 from, Vec2 to, const Thread& thread);

/// An X whose arms reach `radius` from its centre.
void cross_stitch(Canvas& canvas, Vec2 centre, double radius, const Thread& thread);

/// A daisy of `petals` stitches that reach `radius` from its centre, round a knot of another colour.
void daisy_stitch(Canvas& canvas, Vec2 centre, double radius, int petals, const Thread& thread, Colour heart);

/// Dashes along a path, stretched a little so that a whole number fit.
void running_stitch(Canvas& canvas, const Path& path, double stitch_length, double gap, const Thread& thread);

/// An unbroken twisted cord along a path.
void yarn(Canvas& canvas, const Path& path, const Thread& thread);

}  // namespace qs::paint
