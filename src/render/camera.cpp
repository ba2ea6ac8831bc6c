#include "camera.hpp"

#include <algorithm>

namespace qs::render {
namespace {

constexpr double catch_up_rate = 9;  // per second
constexpr double longest_lag = 140;  // px

double leashed(double lag) { return std::clamp(lag, -longest_lag, longest_lag); }

double start_of_view(double focus, double view, double low, double high) {
  if (high - low <= view) return (low + high - view) / 2;
  return std::clamp(focus - view / 2, low, high - view);
}

}  // namespace

void Camera::follow(physics::Vec2 movement) {
  last_lag_ = lag_;
  const physics::Vec2 lag = (lag_ - movement) * (1 - catch_up_rate * physics::tick_seconds);
  lag_ = {leashed(lag.x), leashed(lag.y)};
}

physics::Vec2 Camera::origin(physics::Vec2 runner, double blend, physics::Vec2 size, const physics::Box& room) const {
  const physics::Vec2 focus = runner + lerp(last_lag_, lag_, blend);
  return {start_of_view(focus.x, size.x, room.min.x, room.max.x),
          start_of_view(focus.y, size.y, room.min.y, room.max.y)};
}

}  // namespace qs::render
