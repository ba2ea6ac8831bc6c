#pragma once

#include <optional>

#include "editor/desk.hpp"
#include "quarterstitch/game/screen.hpp"

// The screens inside the editor. The desk outlives them all.

namespace qs::workbench {

/// The room, between its bars. It is at the bottom of the editor's stack.
game::ScreenPtr board_screen(Desk& desk);

/// Plays the room as it stands. It stays, after a notice, if the runner has nowhere to be.
game::Transition start_trial(Desk& desk, bool from_pointer);

game::ScreenPtr menu_screen(Desk& desk);
game::ScreenPtr shape_screen(Desk& desk);
game::ScreenPtr notes_screen(Desk& desk);
game::ScreenPtr help_screen(Desk& desk);
game::Transition share(Desk& desk);

/// A part's keys, or with none the room's.
game::ScreenPtr keys_screen(Desk& desk, std::optional<std::size_t> part);

/// Asks for the first of a part's keys that is text.
game::ScreenPtr text_screen(Desk& desk, std::size_t part);

}  // namespace qs::workbench
