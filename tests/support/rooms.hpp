#pragma once

#include <string>
#include <vector>

#include "quarterstitch/world/plan.hpp"
#include "support/feels.hpp"

namespace qs::test {

/// A `parabola` room from rows of tiles, with no file reader.
inline world::Plan plan_of(const std::vector<std::string>& rows) {
  world::Plan plan;
  plan.feel = parabola();
  plan.tiles = {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  for (int row = 0; row < plan.tiles.rows(); ++row) {
    for (int column = 0; column < plan.tiles.columns(); ++column) {
      plan.tiles[{column, row}] = world::tile_for(rows[row].at(column)).value();
    }
  }
  return plan;
}

}  // namespace qs::test
