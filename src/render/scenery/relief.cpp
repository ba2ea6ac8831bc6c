#include "scenery/relief.hpp"

#include "quarterstitch/render/paint.hpp"

namespace qs::render {
namespace {

using physics::tile_size;

constexpr float air_reach = 5;  // px out of the cloth: more than rounding takes off a corner.
constexpr Vec2 light_way{0.45, 0.9};

void keep_nearer(Lie& lie, double depth, Vec2 inward) {
  if (std::abs(depth) < std::abs(lie.depth))
    lie = {static_cast<float>(depth), static_cast<float>(dot(inward, light_way))};
}

void measure_straight(Relief& relief, const Edge& edge) {
  const Vec2 from = edge.start + edge.along * radius_of(edge.first);
  const Vec2 to = edge.start + edge.along * (tile_size - radius_of(edge.last));
  const Box strip = box_around(from - edge.inward * air_reach, to + edge.inward * relief_reach, 0);
  for_each_pixel(relief.pixels_in(strip), [&](int x, int y) {
    keep_nearer(relief.at(x, y), dot(relief.centre_of(x, y) - from, edge.inward), edge.inward);
  });
}

/// Measures the quarter circle at the end of an edge.
void measure_corner(Relief& relief, const Edge& edge) {
  const double radius = radius_of(edge.last);
  const double side = edge.last == Corner::outer ? 1 : -1;  // 1 when the circle's centre is in the cloth.
  const Vec2 centre = edge.start + edge.along * (tile_size - radius) + edge.inward * (side * radius);
  const double reach = radius + (side > 0 ? air_reach : relief_reach);
  const Box quarter = box_around(centre, centre + (edge.along - edge.inward * side) * reach, 0);
  for_each_pixel(relief.pixels_in(quarter), [&](int x, int y) {
    const Vec2 away = relief.centre_of(x, y) - centre;
    const double distance = std::max(length(away), 1e-6);
    keep_nearer(relief.at(x, y), side * (radius - distance), away * (-side / distance));
  });
}

}  // namespace

Relief measure_relief(const Walls& walls, PixelRect area, double scale) {
  Relief relief(area, scale);
  for_each_pixel(area, [&](int x, int y) {
    relief.at(x, y).depth = walls.solid(physics::cell_at(relief.centre_of(x, y))) ? relief_reach : -air_reach;
  });
  for (const Edge& edge : walls.edges_in(grown(relief.bounds(), tile_size + 1 / scale))) {
    measure_straight(relief, edge);
    if (edge.last != Corner::none) measure_corner(relief, edge);
  }
  return relief;
}

}  // namespace qs::render
