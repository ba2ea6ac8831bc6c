#pragma once

#include <vector>

#include "ground.hpp"
#include "quarterstitch/generator/layout.hpp"

namespace qs::generator {

/// A rectangle that is to become a chamber.
struct Plot {
  Area area;
  int roundness = 0;  ///< How much of the way to its middle its corners are cut off, in percent.
};

/// A passage through the wall between two plots.
struct Door {
  int from = 0;
  int to = 0;
  int place = 50;  ///< How far along the wall that they share, in percent: from the left, or from the top.
};

/// A layout before it is cut out. Plots that overlap run into each other.
struct Pattern {
  std::vector<Plot> plots;  ///< From the start's to the zipper's.
  std::vector<Door> doors{};
  int most_roundness = 0;  ///< Of each corner of the outline round them all.
};

/// Each lies within the `interior`.
Pattern pattern_of(Family family, Random& random);

}  // namespace qs::generator
