#pragma once

#include <optional>

#include "quarterstitch/world/part.hpp"

// What limits turning: the cooldown, knots, the room's `turns` and its `air_turns`.
namespace qs::world {

/// The event that a turn pressed now would be refused with, if any.
std::optional<Event> turn_refusal(const Room& room, const State& state);

/// Counts a turn that is about to be made.
void spend_turn(const Room& room, State& state);

}  // namespace qs::world
