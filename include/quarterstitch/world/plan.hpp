#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/physics/feel.hpp"
#include "quarterstitch/world/grid.hpp"
#include "quarterstitch/world/parts.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::world {

inline constexpr int max_room_side = 256;  ///< tiles
inline constexpr int max_parts = 256;
inline constexpr int max_buttons = 128;
inline constexpr int max_patches = 256;

/// A room as its author describes it: plain data, to be edited freely and then made into a `Room`.
struct Plan : PlannedParts {
  std::string name;
  std::string author;
  std::string idea;
  std::string theme = "linen";
  std::optional<double> par;  ///< Seconds, for the third star.

  Vec2 gravity = physics::down;  ///< At the start.
  physics::Feel feel;
  std::optional<int> turns;      ///< The budget for the whole room; free without one.
  std::optional<int> air_turns;  ///< Turns allowed in the air between two landings.
  double fray_delay = default_fray_delay;

  Grid<Tile> tiles;

  friend bool operator==(const Plan&, const Plan&) = default;
};

/// From rows of equal length, as in a file: `{"#@.E#", "#####"}`. Throws `std::invalid_argument` for any others.
Grid<Tile> tiles_of(const std::vector<std::string>& rows);

/// In reading order.
std::vector<Cell> cells_with(const Plan& plan, Flags<Tile> wanted);

/// The names of its kinds of tile, part and turn budget.
std::set<std::string_view> parts_in(const Plan& plan);

/// Any time is, in a room with no par.
inline bool is_within_par(const Plan& plan, Ticks time) { return !plan.par || physics::to_seconds(time) <= *plan.par; }

}  // namespace qs::world
