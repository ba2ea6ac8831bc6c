#pragma once

#include "quarterstitch/world/step.hpp"

namespace qs::world {

/// As `step`, except that nothing sharp hurts. Retrying and leaving the grid still bring the runner back.
Events step_unhurt(const Room& room, State& state, Keys keys);

}  // namespace qs::world
