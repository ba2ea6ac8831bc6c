#pragma once

#include <optional>

#include "frame.hpp"
#include "hud/button_flights.hpp"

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

/// The room's name, the thread left, the gravity dial, the pad and button counts and the clock, along the top of the
/// output.
class Hud {
 public:
  void on_tick(const Tick& tick);

  /// Ends at once whatever is flying or swinging.
  void settle();

  /// Call after everything that it might hide is drawn.
  void draw(const Frame& frame);

 private:
  void draw_name(const Frame& frame, double left, double right);
  void draw_dial(const Frame& frame, double centre);

  // Each of these ends at `right`, and returns where the next label to its left may end.
  double draw_thread(const Frame& frame, double right);
  double draw_pads(const Frame& frame, double right);
  double draw_buttons(const Frame& frame, double right);
  double draw_clock(const Frame& frame, double right);

  ButtonFlights flights_;
  std::optional<double> turned_at_;
  Fader name_;
  Fader dial_;
  Fader thread_;
  Fader pads_;
  Fader buttons_;
  Fader clock_;
};

}  // namespace qs::render
