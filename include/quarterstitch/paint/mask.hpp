#pragma once

#include <cstdint>
#include <vector>

#include "quarterstitch/paint/raster.hpp"

namespace qs::paint {

/// How much of each pixel a shape covers, from 0 to 255. Nothing is covered beyond the area.
using Mask = Raster<std::uint8_t>;

/// Points joined by straight lines, in px.
using Path = std::vector<Vec2>;

Mask rounded_box_mask(const Box& box, double radius, double scale);

/// Close to a Gaussian blur of deviation `sigma` px. The area grows to hold the spread.
Mask blurred(const Mask& mask, double sigma);

/// Closed paths that run about `inset` px inside the shape's edges, easing round its corners.
std::vector<Path> inset_contours(const Mask& mask, double inset);

}  // namespace qs::paint
