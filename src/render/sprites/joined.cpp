#include "sprites/joined.hpp"

#include <array>
#include <bitset>
#include <numbers>

namespace qs::render {
namespace {

using physics::Cell;
using physics::tile_size;

/// Which of the cells round a corner belong, in reading order.
using Quarters = std::bitset<4>;

constexpr int across_bit = 1;  // Flipping this bit of a quarter's number gives the one beside it,
constexpr int along_bit = 2;   // and this one gives the one above or below.

constexpr double half_tile = tile_size / 2;
constexpr double stitch_length = 6.6;  // px; with its gap, two fit half a tile.
constexpr double stitch_gap = 3.4;
constexpr double halo_spread = 5;  // px
constexpr float sheer_opacity = 0.17F;
constexpr Finish padded{.lift = 3, .shadow = 0.45F, .puff = 2.6, .relief = 0.4F};

constexpr Vec2 way_to(int quarter) {
  return {(quarter & across_bit) != 0 ? 1.0 : -1.0, (quarter & along_bit) != 0 ? 1.0 : -1.0};
}

Mask shape_of(Quarters quarters, double radius, double scale) {
  Mask shape(pixels_covering(physics::square({}, 2 * tile_size), scale), scale);
  const auto add = [&](Vec2 from, Vec2 to) {
    const Mask box = rounded_box_mask(box_around(from * tile_size, to * tile_size, 0), radius, scale);
    for_each_pixel(intersection(box.area(), shape.area()),
                   [&](int x, int y) { shape.at(x, y) = std::max(shape.at(x, y), box.at(x, y)); });
  };
  for (int quarter = 0; quarter < 4; ++quarter) {
    if (!quarters[quarter]) continue;
    const Vec2 way = way_to(quarter);
    add(way, {quarters[quarter ^ across_bit] ? -way.x : 0, 0});
    if (quarters[quarter ^ along_bit]) add(way, {0, -way.y});
  }
  return shape;
}

/// A quarter circle, clockwise from the right of its centre; or from the left, if the radius is negative.
void add_arc(Path& path, Vec2 centre, double radius) {
  constexpr int steps = 6;
  for (int step = 0; step <= steps; ++step) {
    path.push_back(centre + heading(std::numbers::pi / 2 * step / steps) * radius);
  }
}

/// Where the running stitch crosses a quarter, as if that were the bottom right one.
Path hem_of(Quarters quarters, int quarter, const JoinedLook& look) {
  const bool joined_across = quarters[quarter ^ across_bit];
  const bool joined_along = quarters[quarter ^ along_bit];
  const double inset = look.inset;
  Path hem;
  if (joined_across && joined_along) {
    const bool turns_inward = !quarters[quarter ^ across_bit ^ along_bit];
    if (turns_inward && inset > stitch_gap) add_arc(hem, {}, inset);
  } else if (joined_across) {
    hem = {{0, inset}, {half_tile, inset}};
  } else if (joined_along) {
    hem = {{inset, 0}, {inset, half_tile}};
  } else {
    hem.push_back({inset, half_tile});
    add_arc(hem, {look.radius, look.radius}, inset - look.radius);
    hem.push_back({half_tile, inset});
  }
  return hem;
}

Canvas paint_corner(const Loom& loom, const JoinedLook& look, Quarters quarters) {
  // A tile is a whole number of pixels, but not always an even one.
  const int side = floor_to_int(tile_size * loom.scale() + 0.5);
  Canvas canvas({-side / 2, -side / 2, side, side}, loom.scale());
  const Mask shape = shape_of(quarters, look.radius, loom.scale());
  if (look.halo_opacity > 0) fill(canvas, blurred(shape, halo_spread), look.halo, look.halo_opacity);
  if (look.sheer) {
    fill(canvas, shape, look.fabric.colour, sheer_opacity);
  } else {
    applique(canvas, loom, shape, look.fabric, padded);
  }
  for (int quarter = 0; quarter < 4; ++quarter) {
    if (!quarters[quarter]) continue;
    Path hem = hem_of(quarters, quarter, look);
    const Vec2 way = way_to(quarter);
    for (Vec2& point : hem) point = {point.x * way.x, point.y * way.y};
    running_stitch(canvas, hem, stitch_length, stitch_gap, look.thread);
  }
  return canvas;
}

/// The cell in one quarter round the top left corner of `corner`.
constexpr Cell cell_in(Cell corner, int quarter) {
  return {corner.column - 1 + quarter % 2, corner.row - 1 + quarter / 2};
}

}  // namespace

void draw_joined(Frame& frame, world::Tile kind, const JoinedLook& look,
                 const std::function<double(Cell)>& opacity_of) {
  if (!frame.room.has(kind)) return;
  std::array<const Sprite*, 16> sprites{};
  frame.for_each_tile([&](Cell corner, world::Tile) {
    Quarters quarters;
    double opacity = 0;
    for (int quarter = 0; quarter < 4; ++quarter) {
      const Cell cell = cell_in(corner, quarter);
      const double own = frame.room.tile(cell) == kind ? opacity_of(cell) : 0;
      quarters[quarter] = own > 0;
      opacity = std::max(opacity, own);
    }
    if (quarters.none()) return;

    const Sprite*& sprite = sprites[quarters.to_ulong()];
    if (sprite == nullptr) {
      sprite = &frame.sprites().keep(std::string(look.name) + " " + quarters.to_string(),
                                     [&] { return paint_corner(frame.sprites().loom(), look, quarters); });
    }
    frame.show(*sprite, box_of(corner).min, {.opacity = opacity});
  });
}

}  // namespace qs::render
