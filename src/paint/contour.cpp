#include <numbers>

#include "quarterstitch/paint/stitch.hpp"

namespace qs::paint {
namespace {

constexpr double stride = 1.5;  // px between a contour's points.
constexpr std::size_t fewest_points = 8;

/// How far each pixel is from the nearest uncovered one, in px, by way of straight and diagonal steps.
Raster<float> depths_of(const Mask& mask) {
  const auto straight = static_cast<float>(1 / mask.scale());
  const float diagonal = straight * std::numbers::sqrt2_v<float>;
  const PixelRect area = mask.area();
  Raster<float> depths(area.grown(1), mask.scale());
  const auto from_behind = [&](int x, int y, int way) {
    return std::min({depths.at(x - way, y) + straight, depths.at(x, y - way) + straight,
                     depths.at(x - 1, y - way) + diagonal, depths.at(x + 1, y - way) + diagonal});
  };
  for_each_pixel(area, [&](int x, int y) {
    const std::uint8_t cover = mask.at(x, y);
    if (cover > 0) depths.at(x, y) = cover < 255 ? from_byte(cover) * straight : from_behind(x, y, 1);
  });
  for (int y = area.bottom() - 1; y >= area.y; --y) {
    for (int x = area.right() - 1; x >= area.x; --x) {
      if (mask.at(x, y) > 0) depths.at(x, y) = std::min(depths.at(x, y), from_behind(x, y, -1));
    }
  }
  return depths;
}

double depth_at(const Raster<float>& depths, Vec2 point) {
  const Vec2 place = point * depths.scale() - Vec2{0.5, 0.5};
  const int x = floor_to_int(place.x);
  const int y = floor_to_int(place.y);
  const auto along_row = [&](int row) {
    return depths.at_or(x, row, 0) * (x + 1 - place.x) + depths.at_or(x + 1, row, 0) * (place.x - x);
  };
  return along_row(y) * (y + 1 - place.y) + along_row(y + 1) * (place.y - y);
}

/// Walks clockwise round one level of depth until it is back at the start, or on ground walked before.
Path follow(const Raster<float>& depths, Vec2 start, double level, Mask& walked) {
  constexpr int bearings = 32;
  constexpr double notch = 2 * std::numbers::pi / bearings;
  const auto inside = [&](Vec2 from, double angle) {
    return depth_at(depths, from + heading(angle) * stride) >= level;
  };
  Path path{start};
  double angle = -std::numbers::pi / 2;
  const std::size_t longest = static_cast<std::size_t>(depths.width()) * depths.height();
  while (path.size() < longest) {
    // Keep a hand on the edge: swing out until the next step would leave the level, then in until it would not.
    const Vec2 here = path.back();
    int turns = 0;
    for (; turns < bearings && inside(here, angle); ++turns) angle -= notch;
    for (; turns < 2 * bearings && !inside(here, angle); ++turns) angle += notch;
    if (turns >= bearings) break;
    const Vec2 next = here + heading(angle) * stride;
    const PixelRect spot = walked.pixels_in(box_around(next, next, 0.01));
    if (spot.empty() || walked.at(spot.x, spot.y) > 0) break;
    path.push_back(next);
    // A step that lands beside an earlier one has closed the loop.
    const auto beside = [&](Vec2 earlier) { return length(next - earlier) < stride; };
    if (path.size() > fewest_points && std::any_of(path.begin(), path.end() - fewest_points, beside)) break;
  }
  for (const Vec2 point : path) {
    for_each_pixel(walked.pixels_in(box_around(point, point, stride)), [&](int x, int y) { walked.at(x, y) = 1; });
  }
  if (length(path.back() - start) < 2 * stride) path.push_back(start);
  return path;
}

}  // namespace

std::vector<Path> inset_contours(const Mask& mask, double inset) {
  const Raster<float> depths = depths_of(mask);
  const double level = inset + 0.5 / mask.scale();  // Depths count from the middle of the pixel outside.
  Mask walked(depths.area(), mask.scale());
  std::vector<Path> contours;
  for_each_pixel(mask.area(), [&](int x, int y) {
    if (depths.at(x, y) < level || depths.at(x - 1, y) >= level || walked.at(x, y) > 0) return;
    Path path = follow(depths, depths.centre_of(x, y), level, walked);
    if (path.size() > fewest_points) contours.push_back(std::move(path));
  });
  return contours;
}

}  // namespace qs::paint
