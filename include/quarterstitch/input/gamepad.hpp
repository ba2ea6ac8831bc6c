#pragma once

#include <SDL_gamecontroller.h>

#include <array>
#include <memory>

namespace qs::input {

/// A pad's sticks and triggers, read as directions that are held or not.
class Axes {
 public:
  /// `position` runs from -1 to 1.
  void move(SDL_GameControllerAxis axis, double position);

  /// -1, 0 or 1.
  int direction(SDL_GameControllerAxis axis) const { return directions_[axis]; }

 private:
  void settle(SDL_GameControllerAxis axis);

  std::array<double, SDL_CONTROLLER_AXIS_MAX> positions_{};
  std::array<int, SDL_CONTROLLER_AXIS_MAX> directions_{};
};

struct CloseGamepad {
  void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
};

struct Gamepad {
  std::unique_ptr<SDL_GameController, CloseGamepad> handle;  ///< SDL reports only on pads that are held open.
  Axes axes;
};

}  // namespace qs::input
