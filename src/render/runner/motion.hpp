#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "frame.hpp"

// The curves that the runner's animation is timed by.
namespace qs::render {

inline constexpr double full_circle = 2 * std::numbers::pi;

/// How much of `duration` has gone after `seconds`, from 0 to 1.
constexpr double share_of(double seconds, double duration) { return std::clamp(seconds / duration, 0.0, 1.0); }

constexpr double ease_out(double share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

/// Up from 0 to 1 and down again, as `share` goes from 0 to 1.
constexpr double arc(double share) { return 4 * share * (1 - share); }

/// A stuffed thing that was struck `seconds` ago: quickly out to about 1, a little way back past 0, and then still.
inline double wobble(double seconds) {
  constexpr double period = 0.3;  // s
  constexpr double decay = 0.085;
  constexpr double head_start = 0.022;
  constexpr double gain = 2.35;
  const double time = seconds + head_start;
  return time < period ? gain * std::exp(-time / decay) * std::sin(full_circle * time / period) : 0;
}

/// Longer by `amount` along an axis and thinner across it, so that the area stays the same.
constexpr Vec2 stretch_along(Vec2 axis, double amount) {
  const double longer = 1 + amount;
  return axis.y != 0 ? Vec2{1 / longer, longer} : Vec2{longer, 1 / longer};
}

/// A picture of a room that has not begun needs nothing made ahead.
inline bool is_in_motion(const Frame& frame) { return frame.state.clock > 0; }

}  // namespace qs::render
