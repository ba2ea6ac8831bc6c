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
  turn_too_soon,  ///< Refused: within the cooldown.
  button,
  zipper_open,
  unravel,
  respawn,
  clear,
  turn_knotted,    ///< Refused: inside a knot.
  turn_no_thread,  ///< Refused: the room's `turns` are spent.
  turn_no_air,     ///< Refused: `air_turns` are spent until the next landing.
  spool,
  bank,  ///< At a flower.
  patch_fray,
  patch_gone,
  thud,  ///< A weight or pincushion landed hard.
  pad,
  gate_open,
  moth_still,
  popup,
  zipper_run,
  splash,  ///< The runner entered or left water.
  thimble,
};

/// In the order of the enum.
inline constexpr auto event_names = std::to_array<std::string_view>({
    "jump",  "land",         "turn",           "turn_too_soon", "button", "zipper_open", "unravel",    "respawn",
    "clear", "turn_knotted", "turn_no_thread", "turn_no_air",   "spool",  "bank",        "patch_fray", "patch_gone",
    "thud",  "pad",          "gate_open",      "moth_still",    "popup",  "zipper_run",  "splash",     "thimble",
});
static_assert(event_names.size() <= 32, "Events holds 32 flags");

constexpr std::string_view name_of(Event event) { return event_names[static_cast<std::size_t>(event)]; }

using Events = Flags<Event>;

/// Those that may come many times in a room.
inline constexpr Events frequent_events{Event::jump,       Event::land,       Event::button,     Event::unravel,
                                        Event::respawn,    Event::patch_fray, Event::patch_gone, Event::thud,
                                        Event::moth_still, Event::popup,      Event::splash};

}  // namespace qs::world
