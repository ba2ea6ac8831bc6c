#pragma once

#include <cmath>

#include "quarterstitch/physics/body.hpp"

namespace qs::solver {

/// How far apart two bodies are, in px. A difference in speed counts as the distance that it will open in 0.15 s.
inline double gap_between(const physics::Body& a, const physics::Body& b) {
  constexpr double look_ahead = 0.15;
  const auto length = [](physics::Vec2 v) { return std::sqrt(dot(v, v)); };
  return length(a.position - b.position) + look_ahead * length(a.velocity - b.velocity);
}

}  // namespace qs::solver
