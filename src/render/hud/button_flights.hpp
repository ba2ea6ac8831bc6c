#pragma once

#include <vector>

#include "effects/effects.hpp"

namespace qs::render {

/// Buttons on their way from the room to the HUD, which counts each when it arrives.
class ButtonFlights {
 public:
  void on_tick(const Tick& tick);

  int in_the_air(double seconds) const;

  /// The size of the count: 1, but for a moment after each arrival.
  double pop(double seconds) const;

  /// `goal` is in design units.
  void draw(const Frame& frame, Vec2 goal, double goal_size) const;

 private:
  struct Flight {
    Vec2 from;
    double arrives;
  };

  std::vector<Flight> flights_;
};

}  // namespace qs::render
