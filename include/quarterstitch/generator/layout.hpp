#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "quarterstitch/world/grid.hpp"
#include "quarterstitch/world/random.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::generator {

enum class Family : std::uint8_t { beads, serpent, comb, snail, patchwork, clover, bobbin };

/// In the order of the enum.
inline constexpr auto family_names =
    std::to_array<std::string_view>({"beads", "serpent", "comb", "snail", "patchwork", "clover", "bobbin"});

constexpr std::string_view name_of(Family family) { return family_names[static_cast<std::size_t>(family)]; }

/// One screen of cloth and air, with all its air joined.
struct Layout {
  world::Grid<world::Tile> tiles;
  std::vector<world::Area> chambers;  ///< The bounds of each, from the start's to the zipper's.
};

Layout lay_out(Family family, world::Random& random);

}  // namespace qs::generator
