#pragma once

#include <vector>

#include "quarterstitch/input/action.hpp"

namespace qs::input {

/// The mouse counts as part of the keyboard.
enum class Device : std::uint8_t { keyboard, pad };

/// Anything that is either held or not: a key, a button, or one direction of a stick or trigger.
struct Control {
  enum class Kind : std::uint8_t {
    key,           ///< `code` is an `SDL_Scancode`: a place on the keyboard, whatever the layout.
    mouse_button,  ///< `code` is `SDL_BUTTON_LEFT` or its like.
    pad_button,    ///< `code` is an `SDL_GameControllerButton`.
    axis_minus,    ///< `code` is an `SDL_GameControllerAxis`, pushed left or up.
    axis_plus,     ///< The same, pushed right or down, or a trigger pulled.
  };

  Kind kind = Kind::key;
  int code = 0;

  Device device() const { return kind == Kind::key || kind == Kind::mouse_button ? Device::keyboard : Device::pad; }

  friend bool operator==(Control, Control) = default;
};

struct Binding {
  Action action = Action::left;
  Control control;

  friend bool operator==(Binding, Binding) = default;
};

/// An action's first binding on a device is the one that prompts name.
using Bindings = std::vector<Binding>;

Bindings default_bindings();

Actions actions_of(const Bindings& bindings, Control control);

/// What the arrows, Enter, Esc, the d-pad, A and B do in a menu, whatever is bound. Empty for any other control.
Actions fixed_menu_actions(Control control);

}  // namespace qs::input
