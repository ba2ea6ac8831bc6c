#pragma once

#include <string>
#include <vector>

#include "quarterstitch/physics/feels.hpp"
#include "quarterstitch/world/plan.hpp"

namespace qs::test {

/// A `parabola` room from rows of tiles, with no file reader.
inline world::Plan plan_of(const std::vector<std::string>& rows) {
  return {.feel = physics::parabola(), .tiles = world::tiles_of(rows)};
}

}  // namespace qs::test
