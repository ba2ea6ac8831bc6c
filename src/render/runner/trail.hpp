#pragma once

#include <deque>

#include "frame.hpp"

namespace qs::render {

/// The thread behind the runner. It is laid along the runner's path, then ripples and slackens as it ages.
class Trail {
 public:
  /// Call on every tick, with the point that the thread hangs from.
  void on_tick(Vec2 from);

  /// `from` is that point in this frame, between ticks.
  void draw(const Frame& frame, Vec2 from, double opacity) const;

 private:
  struct Point {
    Vec2 at;
    Vec2 drift;        ///< px a tick
    double glint = 0;  ///< px to one side, or 0 for none.
  };

  std::deque<Point> points_;  ///< One a tick, newest first.
  double travelled_ = 0;      ///< px
};

}  // namespace qs::render
