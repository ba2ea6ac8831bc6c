#include "camera.hpp"

#include <algorithm>

namespace qs::render {
namespace {

using physics::Vec2;

constexpr double catch_up_rate = 9;     // per second
constexpr double lead_rate = 4;         // per second
constexpr double unhurried_fall = 300;  // px/s: slower falls are not led, so that hops do not bob the view.
constexpr double lead_seconds = 0.42;
constexpr double longest_offset = 190;  // px
constexpr double freedom = 0.28;        // The furthest that the runner strays from the middle, as a share of the view.

Vec2 leashed(Vec2 offset, Vec2 reach) {
  return {std::clamp(offset.x, -reach.x, reach.x), std::clamp(offset.y, -reach.y, reach.y)};
}

double start_of_view(double focus, double view, double low, double high) {
  if (high - low <= view) return (low + high - view) / 2;
  return std::clamp(focus - view / 2, low, high - view);
}

}  // namespace

void Camera::follow(Vec2 movement, Vec2 gravity) {
  const double fall = dot(movement, gravity) / physics::tick_seconds;
  const Vec2 ahead = gravity * (std::max(0.0, fall - unhurried_fall) * lead_seconds);
  lead_ = lerp(lead_, ahead, lead_rate * physics::tick_seconds);
  last_offset_ = offset_;
  offset_ =
      leashed(lerp(offset_ - movement, lead_, catch_up_rate * physics::tick_seconds), {longest_offset, longest_offset});
}

Vec2 Camera::origin(Vec2 runner, double blend, Vec2 size, const physics::Box& room) const {
  const Vec2 focus = runner + leashed(lerp(last_offset_, offset_, blend), size * freedom);
  return {start_of_view(focus.x, size.x, room.min.x, room.max.x),
          start_of_view(focus.y, size.y, room.min.y, room.max.y)};
}

}  // namespace qs::render
