#pragma once

#include "editor/desk.hpp"
#include "quarterstitch/game/screen.hpp"
#include "quarterstitch/input/gamepad.hpp"

// The keys and buttons that do one thing at once. Those that point and draw are the board's.

namespace qs::workbench {

/// For a key that is pressed.
game::Transition follow_key(Desk& desk, const game::Input& input);

game::Transition follow_button(Desk& desk, SDL_GameControllerButton button);

/// `axes` remembers where each was, so that a pull counts once.
void follow_axis(Desk& desk, const SDL_ControllerAxisEvent& motion, input::Axes& axes);

}  // namespace qs::workbench
