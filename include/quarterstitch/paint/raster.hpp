#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "quarterstitch/physics/box.hpp"

// Painting knows two spaces. Lengths in "px" are the world's, the same at any resolution; "pixels" are a picture's.
// A scale is pixels to the px, and pixel (0, 0) has its top left corner at the origin.
namespace qs::paint {

using physics::Box;
using physics::Vec2;

/// `std::floor`, as an int and without a call.
constexpr int floor_to_int(double value) {
  const int truncated = static_cast<int>(value);
  return value < truncated ? truncated - 1 : truncated;
}

/// A rectangle of pixels. It may lie anywhere, left of and above the origin too.
struct PixelRect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  constexpr int right() const { return x + width; }    ///< One past the last column.
  constexpr int bottom() const { return y + height; }  ///< One past the last row.
  constexpr bool empty() const { return width <= 0 || height <= 0; }
  constexpr bool contains(int column, int row) const {
    return column >= x && column < right() && row >= y && row < bottom();
  }
  constexpr PixelRect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  constexpr PixelRect moved(int across, int down) const { return {x + across, y + down, width, height}; }

  friend constexpr bool operator==(PixelRect, PixelRect) = default;
};

constexpr PixelRect intersection(PixelRect a, PixelRect b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  return {x, y, std::max(0, std::min(a.right(), b.right()) - x), std::max(0, std::min(a.bottom(), b.bottom()) - y)};
}

/// Of two boxes that overlap.
constexpr Box intersection(const Box& a, const Box& b) {
  return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
          {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

/// The fewest pixels that cover a box given in px.
constexpr PixelRect pixels_covering(const Box& box, double scale) {
  const int x = floor_to_int(box.min.x * scale);
  const int y = floor_to_int(box.min.y * scale);
  return {x, y, -floor_to_int(-box.max.x * scale) - x, -floor_to_int(-box.max.y * scale) - y};
}

/// The upright box that holds two points, with a margin all round.
constexpr Box box_around(Vec2 a, Vec2 b, double margin) {
  return {{std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin},
          {std::max(a.x, b.x) + margin, std::max(a.y, b.y) + margin}};
}

/// Calls `visit(x, y)` in reading order.
template <class Visit>
constexpr void for_each_pixel(PixelRect area, Visit&& visit) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) visit(x, y);
  }
}

/// One value for each pixel of an area: a window on an endless picture, addressed by that picture's coordinates.
template <class Value>
class Raster {
 public:
  Raster() = default;
  Raster(PixelRect area, double scale, Value fill = {})
      : area_(area),
        scale_(scale),
        pixel_size_(1 / scale),
        values_(area.empty() ? 0 : static_cast<std::size_t>(area.width) * area.height, fill) {}

  PixelRect area() const { return area_; }
  int width() const { return area_.width; }
  int height() const { return area_.height; }
  double scale() const { return scale_; }

  /// The area, in px.
  Box bounds() const {
    return {Vec2{1.0 * area_.x, 1.0 * area_.y} * pixel_size_,
            Vec2{1.0 * area_.right(), 1.0 * area_.bottom()} * pixel_size_};
  }

  /// The middle of a pixel, in px.
  Vec2 centre_of(int x, int y) const { return Vec2{x + 0.5, y + 0.5} * pixel_size_; }

  /// Those of this raster's pixels that touch a box given in px.
  PixelRect pixels_in(const Box& box) const { return intersection(area_, pixels_covering(box, scale_)); }

  /// The pixel must be in the area.
  Value& at(int x, int y) { return values_[index(x, y)]; }
  const Value& at(int x, int y) const { return values_[index(x, y)]; }

  Value at_or(int x, int y, Value outside) const { return area_.contains(x, y) ? at(x, y) : outside; }

  /// Row after row, `pitch()` bytes apart.
  const Value* data() const { return values_.data(); }
  int pitch() const { return area_.width * static_cast<int>(sizeof(Value)); }

  /// Takes the other's values wherever the two overlap.
  void copy_from(const Raster& other) {
    const PixelRect shared = intersection(area_, other.area_);
    if (shared.empty()) return;
    for (int y = shared.y; y < shared.bottom(); ++y)
      std::copy_n(&other.at(shared.x, y), shared.width, &at(shared.x, y));
  }

  friend bool operator==(const Raster&, const Raster&) = default;

 private:
  std::size_t index(int x, int y) const { return static_cast<std::size_t>(y - area_.y) * area_.width + (x - area_.x); }

  PixelRect area_;
  double scale_ = 1;
  double pixel_size_ = 1;
  std::vector<Value> values_;
};

}  // namespace qs::paint
