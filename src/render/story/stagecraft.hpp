#pragma once

#include <functional>

#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/render/paint.hpp"

// What the story's scenes are timed, lit and framed with. Places are in design units, and times in seconds.
namespace qs::render {

/// A stretch of a scene.
struct Spell {
  double from = 0;
  double to = 0;

  constexpr bool holds(double seconds) const { return seconds >= from && seconds < to; }

  /// From 0 before it to 1 after it.
  constexpr double share(double seconds) const { return std::clamp((seconds - from) / (to - from), 0.0, 1.0); }

  /// The same, but setting out and arriving gently.
  constexpr double eased(double seconds) const { return smoothstep(static_cast<float>(share(seconds))); }
};

/// Where a point of the 1280 x 720 stage is: the stage stays in the middle of an output of any shape.
inline Vec2 on_stage(const Graphics& graphics, Vec2 point) { return point + (graphics.size() - design_size) * 0.5; }

/// Darkens all that has been drawn: not at all at 0, and wholly at 1.
void draw_darkness(Graphics& graphics, double depth);

/// How dark a scene is as it fades in from its start, and out to its end.
double darkness_at(double seconds, double length, double fade);

/// Glints that spring from a box's edge and die away as `share` goes from 0 to 1, if flashes are on.
void draw_glints(Graphics& graphics, const Box& box, double share);

/// Enlarges a picture that is drawn at its usual size, so that nothing is painted again.
class Magnifier {
 public:
  explicit Magnifier(Graphics& graphics) : graphics_(graphics) {}

  /// Fills the output with the part of the picture round `centre`, or as near as its edges allow. Returns that part.
  Box draw(Vec2 centre, double zoom, const std::function<void()>& draw_picture);

 private:
  Graphics& graphics_;
  TextureHandle picture_;
  SDL_Point size_{};
  int generation_ = 0;
};

}  // namespace qs::render
