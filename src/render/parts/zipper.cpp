#include <algorithm>

#include "parts/parts.hpp"
#include "quarterstitch/world/step.hpp"

namespace qs::render {
namespace {

constexpr Vec2 arch_size{64, 86};  // px: more than its cell, so it has to make way for cloth.

struct Fit {
  Vec2 shift;  ///< px from its cell's centre.
  double size = 1;
};

/// Steps aside from one wall; shrinks between two, or under a low ceiling. It keeps its feet on the floor.
Fit fit_in(const world::Room& room, Vec2 floor) {
  const auto is_cloth = [&](Vec2 side) { return room.tile(neighbour(room.zipper(), side)) == world::Tile::cloth; };
  const Vec2 along = physics::tangent(floor);
  Fit fit;
  if (is_cloth(along) && is_cloth(-along)) fit.size = physics::tile_size / arch_size.x;
  if (is_cloth(-floor)) fit.size = physics::tile_size / arch_size.y;

  const double overhang = std::max(0.0, arch_size.x * fit.size - physics::tile_size) / 2;
  if (is_cloth(along)) fit.shift += along * -overhang;
  if (is_cloth(-along)) fit.shift += along * overhang;
  fit.shift += floor * (physics::tile_size / 2 * (1 - fit.size));
  return fit;
}

}  // namespace

void draw_zipper(Frame& frame) {
  const world::Room& room = frame.room;
  const Vec2 floor = floor_beside(room.plan(), room.zipper()).value_or(room.plan().gravity);
  const Fit fit = fit_in(room, floor);
  const char* const art = is_zipper_open(room, frame.state) ? "parts/zipper_open" : "parts/zipper_shut";
  const Cut cut{.degrees = standing_degrees(floor), .size = fit.size, .shadow = Shadow::close};
  frame.show(frame.workshop().art(art, cut), centre_of(room.zipper()) + fit.shift);
}

}  // namespace qs::render
