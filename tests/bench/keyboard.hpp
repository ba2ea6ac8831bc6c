#pragma once

#include "process.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::bench {

/// An `xdotool` command that presses the default keys as the route does, and lets go of them all at `end`.
Words typing_of(world::Route route, world::Ticks end);

}  // namespace qs::bench
