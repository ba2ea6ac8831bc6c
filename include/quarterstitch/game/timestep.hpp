#pragma once

#include <optional>

#include "quarterstitch/input/key_queue.hpp"
#include "quarterstitch/physics/units.hpp"

namespace qs::game {

using input::Time;

inline constexpr Time tick_length = Time{std::chrono::seconds{1}} / physics::ticks_per_second;

/// A longer gap between frames counts as this long: after a stall the game carries on, and does not race to catch up.
inline constexpr Time longest_frame = std::chrono::milliseconds{100};

/// Cuts real time into ticks. It reads no clock itself, and counts in whole microseconds, so it never drifts.
class Timestep {
 public:
  /// Below a `speed` of 1 the ticks are the same, but each takes longer.
  explicit Timestep(Time start, double speed = 1);

  void advance_to(Time now);

  /// Takes the next tick that is due, if any, and gives the moment at which it ends.
  std::optional<Time> take_tick();

  /// With every due tick taken, how far to draw from the last but one towards the last: 0 to 1.
  double blend() const;

 private:
  Time period_;  ///< The real time that a tick takes.
  Time simulated_;
  Time now_;
};

/// Spaces frames evenly. SDL reports vsync even where nothing paces the frames, so it cannot be relied on for that.
class FrameLimiter {
 public:
  /// Notes that a frame began at `now`, and gives the time for the next. Small delays are made up; long ones are not.
  Time next_frame(Time now, int frames_per_second);

 private:
  std::optional<Time> due_;
};

}  // namespace qs::game
