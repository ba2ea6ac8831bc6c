#pragma once

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/world/parts/zone.hpp"
#include "scenery/cloth.hpp"

// What a room's listed parts add to its still picture: over the backdrop, and under the cloth.
namespace qs::render {

/// Each zone is a sheer fabric, embroidered with what it does, and trimmed wherever it meets other air.
void paint_zones(const ClothWork& work, std::span<const world::Zone> zones);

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

/// One tile's length of a zone's edge, from the hoop's origin, with the zone towards its y.
void sew_trim(const Hoop& hoop, world::ZoneType type);

/// A zone's embroidery in one cell. It reaches no further than the next cell.
void sew_motif(Canvas& canvas, const world::Zone& zone, Cell cell);

}  // namespace qs::render
