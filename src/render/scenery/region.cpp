#include "scenery/region.hpp"

#include <algorithm>

namespace qs::render {

Region::Region(const Box& bounds, double side, std::span<const Box> boxes) {
  const PixelRect squares = pixels_covering(bounds, 1 / side);
  // One corner more than there are squares, and one to spare for blending at the last.
  sums_ = Raster<int>({squares.x, squares.y, squares.width + 2, squares.height + 2}, 1 / side);
  for (const Box& box : boxes) {
    constexpr double rounding = 1e-6;  // px: a box that ends on a square's edge does not spill into the next.
    const PixelRect covered = pixels_covering(box_around(box.min, box.max, -rounding), 1 / side);
    for_each_pixel(intersection(covered, squares), [&](int x, int y) { sums_.at(x + 1, y + 1) = 1; });
  }
  for_each_pixel({squares.x + 1, squares.y + 1, squares.width + 1, squares.height + 1}, [&](int x, int y) {
    sums_.at(x, y) += sums_.at(x - 1, y) + sums_.at(x, y - 1) - sums_.at(x - 1, y - 1);
  });
}

double Region::squares_before(Vec2 point) const {
  const PixelRect area = sums_.area();
  const double across = std::clamp(point.x * sums_.scale(), 1.0 * area.x, area.right() - 2.0);
  const double down = std::clamp(point.y * sums_.scale(), 1.0 * area.y, area.bottom() - 2.0);
  const int x = floor_to_int(across);
  const int y = floor_to_int(down);
  const auto along = [&](int row) {
    return sums_.at(x, row) + (sums_.at(x + 1, row) - sums_.at(x, row)) * (across - x);
  };
  return along(y) + (along(y + 1) - along(y)) * (down - y);
}

double Region::area_in(const Box& box) const {
  const double squares = squares_before(box.max) - squares_before({box.min.x, box.max.y}) -
                         squares_before({box.max.x, box.min.y}) + squares_before(box.min);
  return squares / (sums_.scale() * sums_.scale());
}

}  // namespace qs::render
