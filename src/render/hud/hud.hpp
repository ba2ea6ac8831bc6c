#pragma once

#include <optional>

#include "frame.hpp"
#include "hud/button_flights.hpp"
#include "quarterstitch/render/clearance.hpp"

namespace qs::render {

/// One piece of the HUD. It sits clear of the room's parts, and fades away while something passes under it.
class Perch {
 public:
  struct Spot {
    Box box;  ///< In design units.
    double opacity;
  };

  /// For this frame.
  Spot take(const Frame& frame, const Box& home, Clearance& clearance);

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

  void draw(const Frame& frame, Clearance& clearance);

 private:
  /// The labels of one frame, which are laid from right to left.
  struct Row;

  void draw_name(Row& row);
  void draw_dial(Row& row);
  void draw_thread(Row& row);
  void draw_pads(Row& row);
  void draw_held_thimble(Row& row);
  void draw_buttons(Row& row);
  void draw_clock(Row& row);

  ButtonFlights flights_;
  std::optional<double> turned_at_;
  Perch name_;
  Perch dial_;
  Perch thread_;
  Perch pads_;
  Perch thimble_;
  Perch buttons_;
  Perch clock_;
};

}  // namespace qs::render
