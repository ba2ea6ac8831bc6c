#pragma once

#include "intent.hpp"

namespace qs::review {

inline constexpr world::Ticks foresight = physics::to_ticks(1.2);

/// Changes the cues that are due from `free.state.clock` on, so as to keep closer to the lesson until `until`: it moves
/// the next few, and if that is not enough it adds a steer. Gives where the intent then leads.
Forecast correct(const world::Room& room, Intent& intent, const Forecast& free, world::Ticks until);

}  // namespace qs::review
