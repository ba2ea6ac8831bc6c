#include "scenery/markings.hpp"
#include "scenery/zone_cover.hpp"

namespace qs::render {
namespace {

using world::Zone;
using world::ZoneType;

constexpr double hem_width = 9;      // px of doubled fabric along an edge
constexpr float hem_opacity = 0.5F;  // Of the second layer.

struct Sheer {
  Fabric fabric;
  float opacity = 0;
  Colour hem;
};

/// In the order of `ZoneType`, which is back to front. The media are dense, and what may lie over them is thin.
constexpr std::array<Sheer, world::zone_names.size()> sheers{{
    {{.colour = rgb(0x4aa6d8), .weave = Weave::linen, .grain = 0.6F}, 0.56F, rgb(0x2c80c0)},
    {{.colour = rgb(0x1c1a4c), .grain = 1.4F}, 0.84F, rgb(0x5a54a8)},
    {{.colour = rgb(0xcfe8fa), .grain = 0.6F}, 0.56F, rgb(0x8cbce4)},
    {{.colour = rgb(0xd0a888), .weave = Weave::twill}, 0.3F, rgb(0xb48c68)},
    {{.colour = rgb(0x8ccca0), .weave = Weave::linen}, 0.3F, rgb(0x5ca474)},
    {{.colour = rgb(0x64809f), .weave = Weave::linen}, 0.34F, rgb(0x587aa4)},
    {{.colour = rgb(0xa888c0), .weave = Weave::linen}, 0.26F, rgb(0x9070b0)},
}};

/// One cell of one zone.
struct Swatch {
  const Zone& zone;
  Cell cell;
  std::vector<Vec2> edges;  ///< The sides on which other air lies.
};

std::vector<Swatch> swatches_of(const ClothWork& work, std::span<const Zone> zones, ZoneType type) {
  std::vector<Swatch> swatches;
  for_each_cell(grown(work.canvas.bounds(), physics::tile_size), [&](Cell cell) {
    const Zone* const zone = ZoneCover(zones, cell).of(type);
    if (zone == nullptr) return;
    Swatch& swatch = swatches.emplace_back(Swatch{*zone, cell, {}});
    for (const Vec2 side : physics::directions) {
      const Cell next = neighbour(cell, side);
      if (work.walls.solid(cell) || work.walls.solid(next) || ZoneCover(zones, next).continues(*zone)) continue;
      swatch.edges.push_back(side);
    }
  });
  return swatches;
}

void lay_sheer(const ClothWork& work, const Swatch& swatch, const Sheer& sheer) {
  Canvas& canvas = work.canvas;
  const Box box = box_of(swatch.cell);
  for_each_pixel(canvas.pixels_in(box), [&](int x, int y) {
    const Vec2 point = canvas.centre_of(x, y);
    if (!backdrop_shows(work.relief, x, y) || physics::cell_at(point) != swatch.cell) return;
    blend(canvas.at(x, y), work.loom.colour_at(sheer.fabric, x, y), sheer.opacity);

    double depth = physics::tile_size;
    for (const Vec2 side : swatch.edges) depth = std::min(depth, reach(box, side) - dot(point, side));
    const float hem = saturate(static_cast<float>((hem_width - depth) * canvas.scale() + 0.5));
    blend(canvas.at(x, y), sheer.hem * (1 + work.loom.grain_at(Weave::linen, x, y)), hem * hem_opacity);
  });
}

}  // namespace

void paint_zones(const ClothWork& work, std::span<const Zone> zones) {
  if (zones.empty()) return;
  std::vector<Swatch> all;
  for (std::size_t type = 0; type < sheers.size(); ++type) {
    for (Swatch& swatch : swatches_of(work, zones, static_cast<ZoneType>(type))) {
      lay_sheer(work, swatch, sheers[type]);
      all.push_back(std::move(swatch));
    }
  }
  // Needlework goes over every sheer, so that no zone dims another's edge.
  for (const Swatch& swatch : all) {
    if (!work.walls.solid(swatch.cell)) sew_motif(work.canvas, swatch.zone, swatch.cell);
  }
  for (const Swatch& swatch : all) {
    for (const Vec2 side : swatch.edges) {
      const Vec2 along{-side.y, side.x};
      const Vec2 corner = centre_of(swatch.cell) + (side - along) * (physics::tile_size / 2);
      sew_trim({work.canvas, corner, along}, swatch.zone.type);
    }
  }
}

}  // namespace qs::render
