#include "quarterstitch/physics/gravity.hpp"

#include <cmath>

namespace qs::physics {
namespace {

// cos(pi / 2) and sin(pi / 2) as doubles, written out so that no maths library has a say in a tick.
constexpr double cos_quarter = 6.123233995736766e-17;
constexpr double sin_quarter = 1;

}  // namespace

Vec2 rotated_quarter(Vec2 v) { return {cos_quarter * v.x - sin_quarter * v.y, sin_quarter * v.x + cos_quarter * v.y}; }

Vec2 turned(Vec2 gravity) {
  const Vec2 rotated = rotated_quarter(gravity);
  return {std::round(rotated.x), std::round(rotated.y)};
}

}  // namespace qs::physics
