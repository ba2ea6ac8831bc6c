#pragma once

#include <optional>

#include "frame.hpp"

namespace qs::render {

/// Lets one piece of the HUD fade while something that matters is under it.
class Fader {
 public:
  /// The opacity, in this frame, of a piece that covers `box` (design units).
  double opacity(const Frame& frame, const physics::Box& box);

 private:
  double opacity_ = 1;
  std::optional<double> last_seconds_;
};

/// The room's name, the gravity dial, the button count and the clock, along the top of the output.
class Hud {
 public:
  /// Call after everything that it might hide is drawn.
  void draw(const Frame& frame);

 private:
  void draw_name(const Frame& frame, double left);
  void draw_dial(const Frame& frame, double centre);
  void draw_buttons(const Frame& frame, double right);
  double draw_clock(const Frame& frame, double right);  ///< Returns its left edge.

  Fader name_;
  Fader dial_;
  Fader buttons_;
  Fader clock_;
};

}  // namespace qs::render
