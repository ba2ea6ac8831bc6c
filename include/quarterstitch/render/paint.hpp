#pragma once

#include "quarterstitch/paint/applique.hpp"
#include "quarterstitch/paint/canvas.hpp"
#include "quarterstitch/paint/colour.hpp"
#include "quarterstitch/paint/fabric.hpp"
#include "quarterstitch/paint/mask.hpp"
#include "quarterstitch/paint/noise.hpp"
#include "quarterstitch/paint/raster.hpp"
#include "quarterstitch/paint/stitch.hpp"
#include "quarterstitch/paint/svg.hpp"

namespace qs::render {

// Nearly every line that draws is in `paint`'s terms, so here they need no prefix.
using namespace paint;
using physics::Box;
using physics::Vec2;

}  // namespace qs::render
