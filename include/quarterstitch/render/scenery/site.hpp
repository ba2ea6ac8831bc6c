#pragma once

#include <string>
#include <vector>

#include "quarterstitch/world/plan.hpp"

namespace qs::render {

/// What a backdrop is laid out for. Boxes are in px.
struct Site {
  std::string name;                 ///< Seeds the layout, so that an edit of the tiles does not reshuffle it.
  std::vector<physics::Box> parts;  ///< Each part as it is drawn, with the space that it needs to be seen.
  std::vector<physics::Box> pits;   ///< The air before needles, where nothing may look like a ledge.
  std::vector<physics::Box> veils;  ///< The zones, which dim what is behind them.
};

/// A plan with no name is only a frame for scenery, as on the map. Its site is empty, and leaves a scene as composed.
Site site_of(const world::Plan& plan);

}  // namespace qs::render
