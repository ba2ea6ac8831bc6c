#pragma once

#include <cstdint>

#include "quarterstitch/world/keys.hpp"

namespace qs::input {

/// What a player can ask for, whatever the device. The directions serve both play and menus.
enum class Action : std::uint8_t {
  left,  // The first seven are the world's keys, in their order.
  right,
  up,
  down,
  jump,
  turn,
  retry,
  pause,
  confirm,
  back,
  fullscreen,
  rewind,
  hint,
  look,  ///< At the whole room.
};

using Actions = world::Flags<Action>;

constexpr Action action_for(world::Key key) { return static_cast<Action>(key); }
static_assert(action_for(world::all_keys.back()) == Action::retry);

/// Those of the actions that the world understands.
constexpr world::Keys keys_of(Actions actions) {
  world::Keys keys;
  for (const world::Key key : world::all_keys) keys.set(key, actions.has(action_for(key)));
  return keys;
}

/// What one event did. A key may stand for several actions, as Space both jumps and confirms; they come together, so
/// that the key that closes one screen does nothing on the next.
struct Change {
  Actions pressed{};
  Actions released{};
  bool interrupted = false;  ///< The player has lost hold of the game: the focus has gone, or the pad in use.

  bool empty() const { return pressed.empty() && released.empty() && !interrupted; }
};

}  // namespace qs::input
