#pragma once

#include <functional>
#include <string_view>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/run.hpp"
#include "quarterstitch/game/screen_menu.hpp"

// What the ways of playing and editing generated rooms have in common.

namespace qs::game {

/// What it returns should take the screen that called it off the stack.
using RoomReceiver = std::function<Transition(const generator::MadeRoom&)>;

/// Shows how the room is coming on, until it is made. Going back pops it.
ScreenPtr tailoring_screen(Context& context, Commission commission, RoomReceiver receive);

/// Asks how hard a room should be, and makes one that nobody has seen.
ScreenPtr surprise_screen(Context& context, RoomReceiver receive);

std::uint32_t fresh_seed();

/// "Gentle"
std::string_view name_of_difficulty(int difficulty);

/// A run of one room. `file` names it in the records, and need not be there.
std::unique_ptr<Run> open_generated(Context& context, const RunRules& rules, const std::filesystem::path& file,
                                    const generator::MadeRoom& room);

/// Puts a room into My rooms, unless it is there, and offers to open it in the editor: which ends any run.
Transition keep_room(Context& context, const generator::MadeRoom& room);

/// The same for a run's room, which must be a generated one.
Choice keeping_choice(Context& context, const Run& run);

}  // namespace qs::game
