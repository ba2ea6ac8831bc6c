#pragma once

#include <functional>
#include <string_view>

#include "frame.hpp"
#include "quarterstitch/render/paint.hpp"

namespace qs::render {

/// The cloth that joined tiles are cut from. Lengths are in px.
struct JoinedLook {
  std::string_view name;  ///< Tells it from every other.
  Fabric fabric;          ///< A print must repeat a whole number of times in a tile.
  bool sheer = false;     ///< A breath of colour, with no body and no shadow.
  Colour halo;
  float halo_opacity = 0;
  double radius = 8;  ///< Of its outer corners.
  double inset = 5;   ///< Of its running stitch.
  Thread thread;
};

/// Draws the tiles of one kind as whole pieces of any shape, leaving out those whose opacity is 0.
///
/// A sprite is centred on each corner of the grid, and depends only on which of the four cells there belong. So fifteen
/// sprites make every shape in a room of any size, and since they never overlap, neither do their shadows.
void draw_joined(Frame& frame, world::Tile kind, const JoinedLook& look,
                 const std::function<double(physics::Cell)>& opacity_of);

}  // namespace qs::render
