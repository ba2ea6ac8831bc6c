#pragma once

#include <map>
#include <span>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/world/parts/zone.hpp"
#include "scenery/cloth.hpp"
#include "scenery/region.hpp"
#include "scenery/zone_cloth.hpp"

// What a room's listed parts add to its still picture: over the backdrop, and under the cloth.
namespace qs::render {

using ZoneCloths = std::map<world::ZoneType, ZoneCloth>;

/// One for each type among the zones.
ZoneCloths weave_zone_cloths(std::span<const world::Zone> zones, const Theme& theme, const Loom& loom);

/// Each zone is a sheer, patterned fabric, hemmed wherever it meets other air. The pattern is fainter round `parts`.
void paint_zones(const ClothWork& work, std::span<const world::Zone> zones, const ZoneCloths& cloths,
                 const Region& parts);

/// The tape and teeth that the zipper runs along.
void paint_track(const ClothWork& work, const Path& track);

/// A place to sew from, with axes of its own: x runs `along`, and y a quarter turn clockwise from that.
struct Hoop {
  Canvas& canvas;
  Vec2 origin;
  Vec2 along{1, 0};

  Vec2 at(Vec2 point) const { return origin + along * point.x + Vec2{-along.y, along.x} * point.y; }
  void sew(Vec2 from, Vec2 to, const Thread& thread) const { stitch(canvas, at(from), at(to), thread); }
};

}  // namespace qs::render
