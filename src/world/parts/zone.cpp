#include "quarterstitch/world/parts/zone.hpp"

#include "quarterstitch/world/sine.hpp"

namespace qs::world {

Zone zone_of(ZoneType type, Area area) {
  Zone zone{.type = type, .area = area};
  if (type == ZoneType::wind) zone.push = {1100, 0};
  if (type == ZoneType::draft) zone.push = {0, -1850};
  if (type == ZoneType::rain) {
    zone.push = {360, 0};
    zone.gust = {900, 0};
  }
  return zone;
}

Vec2 push_of(const Zone& zone, Ticks age) {
  if (zone.gust == Vec2{}) return zone.push;
  return zone.push + zone.gust * sine_of_cycles(physics::to_seconds(age) / zone.period);
}

Weather weather_at(std::span<const Zone> zones, Vec2 point, Ticks age) {
  Weather weather;
  for (const Zone& zone : zones) {
    if (!contains(box_of(zone.area), point)) continue;
    switch (zone.type) {
      case ZoneType::water: weather.medium = physics::Medium::water; break;
      case ZoneType::night: weather.medium = physics::Medium::night; break;
      case ZoneType::frost: weather.medium = physics::Medium::frost; break;
      case ZoneType::wind:
      case ZoneType::draft:
      case ZoneType::rain: weather.push += push_of(zone, age); break;
      case ZoneType::knot: weather.knotted = true; break;
    }
  }
  return weather;
}

}  // namespace qs::world
