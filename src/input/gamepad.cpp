#include "quarterstitch/input/gamepad.hpp"

#include <cmath>
#include <optional>

namespace qs::input {
namespace {

// Each threshold is lower for letting go than for taking hold, so that a stick resting on it does not chatter.
constexpr double dead_zone_to_hold = 0.35;
constexpr double dead_zone_to_release = 0.25;

// On a wall, up and down win over left and right, so they count only when the stick is more upright than level.
constexpr double slope_to_hold = 1.0;
constexpr double slope_to_release = 0.75;

/// For a stick's upright axis, its level one.
std::optional<SDL_GameControllerAxis> level_partner(SDL_GameControllerAxis axis) {
  if (axis == SDL_CONTROLLER_AXIS_LEFTY) return SDL_CONTROLLER_AXIS_LEFTX;
  if (axis == SDL_CONTROLLER_AXIS_RIGHTY) return SDL_CONTROLLER_AXIS_RIGHTX;
  return std::nullopt;
}

}  // namespace

void Axes::move(SDL_GameControllerAxis axis, double position) {
  positions_[axis] = position;
  for (int each = 0; each < SDL_CONTROLLER_AXIS_MAX; ++each) settle(static_cast<SDL_GameControllerAxis>(each));
}

void Axes::settle(SDL_GameControllerAxis axis) {
  const int side = positions_[axis] < 0 ? -1 : 1;
  const double reach = std::abs(positions_[axis]);
  const bool was_held = directions_[axis] == side;
  bool held = reach > (was_held ? dead_zone_to_release : dead_zone_to_hold);
  if (const auto level = level_partner(axis)) {
    held = held && reach > std::abs(positions_[*level]) * (was_held ? slope_to_release : slope_to_hold);
  }
  directions_[axis] = held ? side : 0;
}

}  // namespace qs::input
