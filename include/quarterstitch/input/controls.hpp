#pragma once

#include <SDL_events.h>

#include <map>
#include <utility>
#include <vector>

#include "quarterstitch/input/bindings.hpp"
#include "quarterstitch/input/gamepad.hpp"
#include "quarterstitch/input/rumble.hpp"

namespace qs::input {

/// In a menu, the `fixed_menu_actions` take the place of their controls' bindings, and the mouse only points.
enum class Mode : std::uint8_t { play, menu };

/// Follows the keyboard, the mouse and every pad, and says which actions each SDL event presses and releases.
///
/// An action is held while any of its controls is. Pressing a second control for a held action presses it afresh, so
/// that drumming on two keys works. Pads are opened and closed as they come and go.
class Controls {
 public:
  explicit Controls(Bindings bindings = default_bindings());

  Change handle(const SDL_Event& event, Mode mode = Mode::play);

  Actions held() const;
  const Bindings& bindings() const { return bindings_; }

  /// What is held keeps its old meaning until it is let go.
  void set_bindings(Bindings bindings) { bindings_ = std::move(bindings); }

  /// The one on which something was last pressed.
  Device device() const { return last_used_ == keyboard ? Device::keyboard : Device::pad; }

  /// The make of the pad in use, which decides what its buttons are called.
  SDL_GameControllerType pad_type() const;

  /// Shakes the pad in use. With the keyboard in use, or a pad that has no motors, it does nothing.
  void rumble(const Rumble& rumble) const;

 private:
  /// A pad's instance id, or `keyboard`.
  using Source = SDL_JoystickID;
  static constexpr Source keyboard = -1;

  struct Hold {
    Source source;
    Control control;
    Actions actions;  ///< What it meant when it was pressed.
  };

  /// Each of these returns the actions that it pressed.
  Actions apply(const SDL_Event& event);
  Actions set(Source source, Control control, bool down);
  Actions move_axis(const SDL_ControllerAxisEvent& motion);

  Actions meaning_of(Control control) const;
  void plug_in(int device_index);
  void unplug(Source pad);

  Bindings bindings_;
  std::vector<Hold> holds_;
  std::map<Source, Gamepad> pads_;
  Source last_used_ = keyboard;
  Mode mode_ = Mode::play;
};

}  // namespace qs::input
