#pragma once

#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/physics/gravity.hpp"

namespace qs::world {

using physics::Box;
using physics::Cell;
using physics::Ticks;
using physics::Vec2;

/// One screen, in tiles. A smaller room is centred, and a larger one scrolls.
inline constexpr int screen_columns = 32;
inline constexpr int screen_rows = 18;

}  // namespace qs::world
