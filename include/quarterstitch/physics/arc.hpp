#pragma once

#include <optional>
#include <vector>

#include "quarterstitch/physics/feel.hpp"
#include "quarterstitch/physics/vec2.hpp"

// What a feel's numbers come to, measured by moving a real runner.
namespace qs::physics {

/// Measuring gives up after this long, which only an extreme feel needs.
inline constexpr Ticks longest_trial = to_ticks(60);

/// A jump with the direction held, until it is back at the height that it left. Lengths are in px, times in seconds.
struct Arc {
  double takeoff_speed = 0;  ///< px/s
  double height = 0;
  double length = 0;
  double rise_time = 0;
  double fall_time = 0;
  bool lands = false;       ///< If not, the figures are those after `longest_trial`.
  std::vector<Vec2> curve;  ///< Time as x, height as y.

  double air_time() const { return rise_time + fall_time; }
};

/// The speed from which a tier jumps furthest: the fastest run that chooses it. For a tier that no run reaches, its
/// `from_speed`.
double best_takeoff(const Movement& movement, std::size_t tier);

/// Jump is held for `hold` ticks; 1 is the shortest tap.
Arc measure_jump(const Movement& movement, double takeoff_speed, Ticks hold = longest_trial);

/// Seconds to fall `height` px from rest without having jumped, as after a turn or off a ledge; nothing if that is
/// longer than `longest_trial`.
std::optional<double> drop_time(const Movement& movement, double height);

/// Seconds from rest to `run_speed` on the ground; nothing if that is longer than `longest_trial`.
std::optional<double> time_to_top_speed(const Movement& movement);

}  // namespace qs::physics
