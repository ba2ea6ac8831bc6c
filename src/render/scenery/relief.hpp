#pragma once

#include "scenery/walls.hpp"

namespace qs::render {

/// Where a pixel lies in relation to the rounded outline of the cloth.
struct Lie {
  float depth = 0;   ///< px inside the outline, or outside it if negative. It stops at `Relief`'s reach.
  float facing = 0;  ///< How far the nearest edge faces the light, from -1 to 1.
};

using Relief = Raster<Lie>;

inline constexpr float relief_reach = 30;  ///< px into the cloth.

/// Deeper than this, in px, cloth hides the backdrop.
inline constexpr float opaque_depth = 3;

/// Measures from each straight and each arc of the outline, so the cost goes with its length and not with the area.
Relief measure_relief(const Walls& walls, PixelRect area, double scale);

/// Whether any of the backdrop shows at a pixel.
inline bool backdrop_shows(const Relief& relief, int x, int y) { return relief.at(x, y).depth < opaque_depth; }

}  // namespace qs::render
