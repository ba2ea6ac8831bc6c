#pragma once

#include <string>

#include "quarterstitch/input/controls.hpp"

namespace qs::input {

/// What is printed on the control: a key is named by the user's layout, and a pad's button by the pad's make.
std::string name_of(Control control, SDL_GameControllerType pad_type);

/// What to press for an action on the device in use, or on the other if that has nothing bound to it.
std::string prompt_for(Action action, const Controls& controls);

/// Whether the device in use has anything for it. A hint and a look may be left to the pause menu.
bool has_control(Action action, const Controls& controls);

/// What to move with: "Arrows", "Stick", or the two keys for left and right.
std::string move_prompt(const Controls& controls);

}  // namespace qs::input
