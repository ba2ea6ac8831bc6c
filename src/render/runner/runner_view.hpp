#pragma once

#include <string>

#include "frame.hpp"
#include "quarterstitch/world/events.hpp"

namespace qs::render {

/// The drawn runner, and the little about it that the simulation has no use for.
class RunnerView {
 public:
  void on_tick(const world::State& before, const world::State& after, world::Events events);
  void reset();
  void draw(Frame& frame) const;

 private:
  void draw_doll(Frame& frame, Vec2 at, double size) const;

  std::string doll_ = "dolls/tuft";  ///< Its drawing, under `assets/art`.
  bool faces_back_ = false;          ///< Against the floor's tangent.
  double stride_ = 0;                ///< px run.
  physics::Ticks since_clear_ = 0;
};

/// The runner's tilt in this frame, in degrees clockwise. The dial shares it.
double swing_in(const Frame& frame);

}  // namespace qs::render
