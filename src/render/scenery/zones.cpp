#include <algorithm>
#include <cmath>

#include "scenery/markings.hpp"
#include "scenery/zone_cover.hpp"

namespace qs::render {
namespace {

using world::Zone;
using world::ZoneType;

constexpr float sheer_grain = 0.7F;
constexpr float calm_depth = 0.62F;  // How much of a pattern is lost behind a part.
constexpr double calm_fade = 28;     // px over which it comes back

/// A side of a cell on which other air lies; or a corner, where the zone turns round such air.
struct Border {
  Vec2 outward;
  double inset = 0;  ///< px, to clear the hems of other zones that end there.
};

/// One cell of one zone.
struct Swatch {
  const Zone& zone;
  Cell cell;
  std::vector<Border> borders;
};

std::vector<Border> borders_of(const Walls& walls, std::span<const Zone> zones, const Zone& zone, Cell cell) {
  std::vector<Border> borders;
  if (walls.solid(cell)) return borders;
  const ZoneCover here(zones, cell);
  const auto ends = [&](Vec2 way) {
    return !walls.solid(neighbour(cell, way)) && !ZoneCover(zones, neighbour(cell, way)).continues(zone);
  };
  const auto add = [&](Vec2 way) {
    const ZoneCover beyond(zones, neighbour(cell, way));
    int under = 0;
    for (int type = 0; type < static_cast<int>(zone.type); ++type) {
      const Zone* const other = here.of(static_cast<ZoneType>(type));
      if (other != nullptr && !beyond.continues(*other)) ++under;
    }
    borders.push_back({way, std::min(under, 2) * hem_width});
  };
  for (const Vec2 side : physics::directions) {
    if (ends(side)) add(side);
  }
  for (const Vec2 side : physics::directions) {
    const Vec2 next{-side.y, side.x};
    const bool open = !walls.solid(neighbour(cell, side)) && !walls.solid(neighbour(cell, next));
    if (open && ends(side + next) && !ends(side) && !ends(next)) add(side + next);
  }
  return borders;
}

/// The pixels of the canvas whose centres are in a cell.
PixelRect pixels_of(const Canvas& canvas, Cell cell) {
  const auto first_from = [&](double px) { return -floor_to_int(0.5 - px * canvas.scale()); };
  const Box box = box_of(cell);
  const int x = first_from(box.min.x);
  const int y = first_from(box.min.y);
  return intersection(canvas.area(), {x, y, first_from(box.max.x) - x, first_from(box.max.y) - y});
}

int wrapped(int value, int period) { return (value % period + period) % period; }

void lay_pixel(const ClothWork& work, int x, int y, Pixel sheer) {
  blend(work.canvas.at(x, y), rgb(sheer) * (1 + sheer_grain * work.loom.grain_at(Weave::linen, x, y)), alpha_of(sheer));
}

Pixel calmed(Pixel patterned, Pixel plain, const Region& parts, Vec2 point) {
  const float calm = calm_depth * static_cast<float>(parts.area_in(square(point, calm_fade)) / (calm_fade * calm_fade));
  const float opacity = std::lerp(alpha_of(patterned), alpha_of(plain), calm);
  return pack(mix(rgb(patterned), rgb(plain), calm * alpha_of(plain) / opacity), opacity);
}

void lay_field(const ClothWork& work, const Swatch& swatch, const ZoneCloth& cloth, const Region& parts) {
  const Zone& zone = swatch.zone;
  const bool streams = zone.type == ZoneType::wind || zone.type == ZoneType::draft;
  const Vec2 flow = !streams ? Vec2{} : zone.push == Vec2{} ? zone.gust : zone.push;
  const bool upright = std::abs(flow.y) > std::abs(flow.x);
  const bool backward = (upright ? flow.y : flow.x) < 0;
  const int side = cloth.field.width();
  const bool near_parts = parts.touches(grown(box_of(swatch.cell), calm_fade / 2));
  const PixelRect area = pixels_of(work.canvas, swatch.cell);
  for (int y = area.y; y < area.bottom(); ++y) {
    const int row = wrapped(y, side);
    int column = wrapped(area.x, side);
    for (int x = area.x; x < area.right(); ++x, column = column + 1 == side ? 0 : column + 1) {
      if (!backdrop_shows(work.relief, x, y)) continue;
      const int along = upright ? row : column;
      Pixel sheer = cloth.field.at(backward ? side - 1 - along : along, upright ? column : row);
      if (near_parts) sheer = calmed(sheer, cloth.plain, parts, work.canvas.centre_of(x, y));
      lay_pixel(work, x, y, sheer);
    }
  }
}

void lay_hem(const ClothWork& work, const Swatch& swatch, const Canvas& hem) {
  const Box box = box_of(swatch.cell);
  for_each_pixel(pixels_of(work.canvas, swatch.cell), [&](int x, int y) {
    const Vec2 point = work.canvas.centre_of(x, y);
    // The nearest border wins, which mitres the corners.
    double depth = physics::tile_size;
    int along = 0;
    for (const auto& [outward, inset] : swatch.borders) {
      const double across = outward.x == 0 ? -1 : outward.x > 0 ? box.max.x - point.x : point.x - box.min.x;
      const double down = outward.y == 0 ? -1 : outward.y > 0 ? box.max.y - point.y : point.y - box.min.y;
      if (std::max(across, down) - inset >= depth) continue;
      depth = std::max(across, down) - inset;
      along = across > down ? y : x;
    }
    const int row = floor_to_int(depth * work.canvas.scale());
    if (row >= 0 && row < hem.height()) lay_pixel(work, x, y, hem.at(wrapped(along, hem.width()), row));
  });
}

}  // namespace

ZoneCloths weave_zone_cloths(std::span<const Zone> zones, const Theme& theme, const Loom& loom) {
  ZoneCloths cloths;
  for (const Zone& zone : zones) {
    if (!cloths.contains(zone.type)) cloths.emplace(zone.type, weave_zone_cloth(zone.type, theme, loom));
  }
  return cloths;
}

void paint_zones(const ClothWork& work, std::span<const Zone> zones, const ZoneCloths& cloths, const Region& parts) {
  std::vector<Swatch> swatches;
  for (const auto& entry : cloths) {
    for_each_cell(grown(work.canvas.bounds(), physics::tile_size / 2), [&](Cell cell) {
      const Zone* const zone = ZoneCover(zones, cell).of(entry.first);
      if (zone != nullptr) swatches.push_back({*zone, cell, borders_of(work.walls, zones, *zone, cell)});
    });
  }
  for (const Swatch& swatch : swatches) lay_field(work, swatch, cloths.at(swatch.zone.type), parts);
  // Needlework goes over every sheer, so that no zone dims another's edge.
  for (const Swatch& swatch : swatches) {
    if (!work.walls.solid(swatch.cell)) sew_push_arrow(work.canvas, swatch.zone, swatch.cell);
  }
  for (const Swatch& swatch : swatches) {
    if (!swatch.borders.empty()) lay_hem(work, swatch, cloths.at(swatch.zone.type).hem);
  }
}

}  // namespace qs::render
