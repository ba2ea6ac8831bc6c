#pragma once

#include <array>
#include <string_view>

#include "quarterstitch/physics/stick.hpp"
#include "quarterstitch/world/flags.hpp"

namespace qs::world {

enum class Key : std::uint8_t { left, right, up, down, jump, turn, retry };

inline constexpr std::array all_keys{Key::left, Key::right, Key::up, Key::down, Key::jump, Key::turn, Key::retry};

/// As written in a route, in the order of the enum.
inline constexpr std::array<std::string_view, all_keys.size()> key_names{"left", "right", "up",   "down",
                                                                         "jump", "turn",  "retry"};

constexpr std::string_view name_of(Key key) { return key_names[static_cast<std::size_t>(key)]; }

/// A tick's whole input: the keys held. A key counts as pressed on the tick that it appears.
using Keys = Flags<Key>;

constexpr physics::Stick stick_of(Keys keys) {
  return {.x = int{keys.has(Key::right)} - int{keys.has(Key::left)},
          .y = int{keys.has(Key::down)} - int{keys.has(Key::up)}};
}

}  // namespace qs::world
