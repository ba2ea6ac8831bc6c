#pragma once

#include <optional>

#include "frame.hpp"
#include "quarterstitch/world/events.hpp"

namespace qs::render {

/// What the runner is told about turning: which way the next turn will pull, and why the last was refused.
class TurnCue {
 public:
  void on_tick(world::Events events);

  /// `at` is the drawn runner's centre, and `degrees` its tilt.
  void draw(Frame& frame, Vec2 at, double degrees) const;

  /// The words now shown, if any.
  std::string_view reason() const;

 private:
  void draw_arrow(const Frame& frame, Vec2 at, double degrees) const;
  void draw_reason(Frame& frame, Vec2 at) const;

  std::optional<std::size_t> refusal_;  ///< Its place in the table of reasons.
  physics::Ticks since_refusal_ = 0;
};

}  // namespace qs::render
