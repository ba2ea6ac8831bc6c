#pragma once

#include <SDL_events.h>

#include <array>
#include <optional>

#include "quarterstitch/input/bindings.hpp"

// The rules for changing bindings. They keep every action within reach.
namespace qs::input {

/// In the order in which a player is shown them.
inline constexpr std::array all_actions{Action::left,  Action::right,   Action::up,    Action::down,      Action::jump,
                                        Action::turn,  Action::rewind,  Action::retry, Action::hint,      Action::look,
                                        Action::pause, Action::confirm, Action::back,  Action::fullscreen};

inline constexpr std::array all_devices{Device::keyboard, Device::pad};

std::vector<Control> controls_of(const Bindings& bindings, Action action, Device device);

/// Whether the menus need the control for something that the action would get in the way of.
bool is_reserved(Control control, Action action);

/// Another action that has the control and can be wanted at the same time. Jumping and confirming can share a key.
std::optional<Action> rival_for(const Bindings& bindings, Action action, Control control);

/// Whether the action has nothing on a device where it usually has something. A hint and a look may have nothing,
/// since the pause menu offers them.
bool is_stranded(const Bindings& bindings, Action action, Device device);

/// The bindings, with one device's put back to the usual ones.
Bindings with_defaults(Bindings bindings, Device device);

struct Remapping {
  enum class Outcome : std::uint8_t {
    bound,
    taken,     ///< From `rival`, which has others.
    swapped,   ///< With `rival`, which had no other and now has `given`.
    reserved,  ///< Refused: see `is_reserved`.
    needed,    ///< Refused: `rival` has no other, and nothing can be given to it in exchange.
  };

  Outcome outcome = Outcome::bound;
  Bindings bindings;  ///< Unchanged if it was refused.
  Action rival = Action::left;
  Control given;
};

/// Makes the control the action's first on its device. With `keep_others` false, it is the only one there.
Remapping remap(const Bindings& bindings, Action action, Control control, bool keep_others);

/// The control that an event presses firmly, whether or not it is bound.
std::optional<Control> control_pressed(const SDL_Event& event);

}  // namespace qs::input
