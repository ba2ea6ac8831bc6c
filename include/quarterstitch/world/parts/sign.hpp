#pragma once

#include <string>

#include "quarterstitch/world/geometry.hpp"
#include "quarterstitch/world/part.hpp"

namespace qs::world {

/// Embroidered text. It has no part in the simulation.
struct Sign {
  Cell at;           ///< The text is centred on this cell.
  std::string text;  ///< UTF-8. `{move}`, `{jump}` and `{turn}` stand for the player's own keys.

  friend bool operator==(const Sign&, const Sign&) = default;
};

const Part& sign_rules();

}  // namespace qs::world
