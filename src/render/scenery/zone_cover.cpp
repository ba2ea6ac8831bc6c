#include "scenery/zone_cover.hpp"

namespace qs::render {

using world::ZoneType;

ZoneCover::ZoneCover(std::span<const world::Zone> zones, physics::Cell cell) {
  const auto slot = [&](ZoneType type) -> const world::Zone*& { return zones_[static_cast<std::size_t>(type)]; };
  for (const world::Zone& zone : zones) {
    if (!contains(box_of(zone.area), centre_of(cell))) continue;
    const bool is_medium = !pushes(zone.type) && zone.type != ZoneType::knot;
    if (is_medium) slot(ZoneType::water) = slot(ZoneType::night) = slot(ZoneType::frost) = nullptr;
    slot(zone.type) = &zone;
  }
}

bool ZoneCover::continues(const world::Zone& zone) const {
  const world::Zone* const here = of(zone.type);
  return here != nullptr && here->push == zone.push && here->gust == zone.gust && here->period == zone.period;
}

}  // namespace qs::render
