#pragma once

#include <array>
#include <string_view>

#include "quarterstitch/world/flags.hpp"

namespace qs::world {

/// Something that happened on a tick, for sound and effects. Where it happened is in the states before and after.
enum class Event : std::uint8_t {
  jump,
  land,
  turn,
  turn_too_soon,
  button,
  zipper_open,
  unravel,
  respawn,
  clear,
};

/// In the order of the enum.
inline constexpr auto event_names = std::to_array<std::string_view>({
    "jump",
    "land",
    "turn",
    "turn_too_soon",
    "button",
    "zipper_open",
    "unravel",
    "respawn",
    "clear",
});

constexpr std::string_view name_of(Event event) { return event_names[static_cast<std::size_t>(event)]; }

using Events = Flags<Event>;

}  // namespace qs::world
