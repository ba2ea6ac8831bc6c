#include "quarterstitch/world/parts/needles.hpp"

#include <cmath>

#include "quarterstitch/world/room.hpp"

namespace qs::world {
namespace {

constexpr double hurt_height = 20;  // px
constexpr double side_margin = 4;   // px

}  // namespace

Box needles_box(Cell cell, Vec2 points) {
  const Vec2 centre = centre_of(cell) - points * ((physics::tile_size - hurt_height) / 2);
  const Vec2 lengthwise{std::abs(points.x), std::abs(points.y)};
  const Vec2 sideways{lengthwise.y, lengthwise.x};
  const Vec2 half = lengthwise * (hurt_height / 2) + sideways * (physics::tile_size / 2 - side_margin);
  return {centre - half, centre + half};
}

bool needles_hurt(const Room& room, const Box& box) {
  bool hurt = false;
  for_each_cell(box, [&](Cell cell) {
    const Tile tile = room.tile(cell);
    if (is_needles(tile) && overlaps(box, needles_box(cell, needles_direction(tile)))) hurt = true;
  });
  return hurt;
}

std::optional<Problem> find_loose_needles(const Plan& plan, Cell cell, Vec2 points) {
  constexpr Flags<Tile> holders{Tile::cloth, Tile::patch, Tile::gate, Tile::side_seam, Tile::upright_seam};
  const Cell base = neighbour(cell, -points);
  if (holders.has(plan.tiles.at_or(base, Tile::air))) return std::nullopt;
  return Problem{.kind = Problem::Kind::loose_needles, .other = base, .points = points};
}

}  // namespace qs::world
