#pragma once

#include "quarterstitch/game/run.hpp"
#include "quarterstitch/game/screen_menu.hpp"

// What several of the menus over a run offer.

namespace qs::game {

/// Each is for a screen that lies right over the play screen.
Transition restart_room(Run& run);

/// After `advance` or `skip`: back to play if that found another room, and otherwise on to the ending. In the
/// campaign, the story's scenes come first.
Transition go_on(Context& context, Run& run, bool has_advanced);

/// To the list that the rooms came from, which they must have. A patch that has just been earned is sewn on first.
Choice leaving_choice(Context& context, Run& run);

/// `run` may be null.
Choice quitting_choice(Context& context, Run* run);

}  // namespace qs::game
