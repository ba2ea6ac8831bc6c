#pragma once

#include <optional>

#include "frame.hpp"
#include "runner/poses.hpp"

namespace qs::render {

/// What the runner makes of what has just happened: a pop-up startles it, and four quick turns make it dizzy.
class Reactions {
 public:
  void on_tick(const world::State& before, world::Events events);

  /// The pose that takes the place of an act's, if any.
  std::optional<Pose> pose(Act usual) const;

  /// Over its head. `at` is the drawn runner's centre.
  void draw(const Frame& frame, Vec2 at) const;

 private:
  int quick_turns_ = 0;
  physics::Ticks startled_for_ = 0;  ///< These two count down.
  physics::Ticks dizzy_for_ = 0;
};

}  // namespace qs::render
