#include "quarterstitch/physics/swing.hpp"

#include <algorithm>

#include "quarterstitch/physics/gravity.hpp"

namespace qs::physics {

double swing_progress(double seconds_since_turn) {
  const double remaining = 1 - std::clamp(seconds_since_turn / swing_seconds, 0.0, 1.0);
  return 1 - remaining * remaining * remaining;
}

double swing_degrees(Vec2 gravity, double seconds_since_turn) {
  return 90 * (direction_index(gravity) - 1 + swing_progress(seconds_since_turn));
}

}  // namespace qs::physics
