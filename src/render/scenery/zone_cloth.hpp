#pragma once

#include "quarterstitch/render/theme.hpp"
#include "quarterstitch/world/parts/zone.hpp"

namespace qs::render {

/// Of a hem's ribbon, in px. Where two zones end together, the second's hem lies this far in.
inline constexpr double hem_width = 11;

/// The cloth of one type of zone. Each has a value, a pattern and a trim of its own, so none is told by hue alone.
/// Both pictures are sheer, and repeat.
struct ZoneCloth {
  Canvas field;     ///< A square. A push runs along its x.
  Canvas hem;       ///< It runs along x, with the zone's edge at the top: a dark line, a light line and then the trim.
  Pixel plain = 0;  ///< The field without its pattern.
};

/// Dyed to stand out from the theme's sky.
ZoneCloth weave_zone_cloth(world::ZoneType type, const Theme& theme, const Loom& loom);

/// An arrow along the steady push, in some of a zone's cells. It stays within its cell.
void sew_push_arrow(Canvas& canvas, const world::Zone& zone, physics::Cell cell);

}  // namespace qs::render
