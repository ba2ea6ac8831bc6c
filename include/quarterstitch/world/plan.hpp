#pragma once

#include <optional>
#include <string>
#include <vector>

#include "quarterstitch/physics/feel.hpp"
#include "quarterstitch/world/grid.hpp"
#include "quarterstitch/world/parts/sign.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::world {

inline constexpr int max_room_side = 256;  ///< tiles
inline constexpr int max_parts = 256;
inline constexpr int max_buttons = 128;

/// A room as its author describes it: plain data, to be edited freely and then made into a `Room`.
struct Plan {
  std::string name;
  std::string author;
  std::string idea;
  std::string theme = "linen";
  std::optional<double> par;  ///< Seconds, for the third star.

  Vec2 gravity = physics::down;  ///< At the start.
  physics::Feel feel;
  Grid<Tile> tiles;
  std::vector<Sign> signs;

  friend bool operator==(const Plan&, const Plan&) = default;
};

}  // namespace qs::world
