#pragma once

#include "quarterstitch/physics/feel.hpp"

// The feels that ship with the game, ready made. The files in assets/feels say the same.

namespace qs::physics {

/// The default: one gravity up and down, a cut when jump is let go, and forgiving timing.
Feel parabola();

/// An old console platformer at 60 frames a second: three tiers of jump, a heavy fall, and swimming.
Feel classic();

/// The same game as it was tuned for 50.
Feel classic_pal();

}  // namespace qs::physics
