#pragma once

#include <span>

#include "quarterstitch/render/paint.hpp"

namespace qs::render {

/// A union of boxes, rounded out to squares. How much of it lies in a box is found in constant time.
class Region {
 public:
  /// Only what is within `bounds` is kept. `side` is that of a square, in px.
  Region(const Box& bounds, double side, std::span<const Box> boxes);

  /// In px squared.
  double area_in(const Box& box) const;

  bool touches(const Box& box) const { return area_in(box) > 0.01; }

 private:
  /// How many of its squares lie above and left of a point.
  double squares_before(Vec2 point) const;

  Raster<int> sums_;  ///< At each corner of a square.
};

}  // namespace qs::render
