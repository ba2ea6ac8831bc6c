#pragma once

#include "quarterstitch/world/events.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

/// The state in which the room begins.
State begin(const Room& room);

/// Advances `state` one tick with `keys` held, and reports what happened. A cleared state stays as it is.
Events step(const Room& room, State& state, Keys keys);

/// Whether the runner, where it is now, touches something sharp or is too far off the grid.
bool is_hurt(const Room& room, const State& state);

/// What did it, for the state just after an `unravel` event.
Harm harm_in(const Room& room, const State& state);

}  // namespace qs::world
