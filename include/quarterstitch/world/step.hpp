#pragma once

#include "quarterstitch/world/events.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

/// The state in which the room begins.
State begin(const Room& room);

/// Advances `state` one tick with `keys` held, and reports what happened. A cleared state stays as it is.
Events step(const Room& room, State& state, Keys keys);

bool is_zipper_open(const Room& room, const State& state);

}  // namespace qs::world
