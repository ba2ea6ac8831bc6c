#include "quarterstitch/world/parts/zone.hpp"

#include <cmath>

#include "digest.hpp"
#include "quarterstitch/world/room.hpp"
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

namespace {

class ZoneRules final : public Part {
 public:
  int count(const Plan& plan) const override { return static_cast<int>(plan.zones.size()); }

  void fingerprint(const Plan& plan, Digest& digest) const override {
    digest.add(plan.zones.size());
    for (const auto& [type, area, push, gust, period] : plan.zones) digest.add(type, area, push, gust, period);
  }

  void add_hit_boxes(const Room& room, const State& /*state*/, const Box& /*view*/,
                     std::vector<HitBox>& boxes) const override {
    for (const Zone& zone : room.plan().zones) boxes.push_back({box_of(zone.area), Role::zone});
  }

  std::vector<Placement> placements(const Plan& plan) const override {
    std::vector<Placement> all;
    for (int index = 0; index < count(plan); ++index) all.push_back({{this, index, "area"}, plan.zones[index].area});
    return all;
  }

  std::vector<Threat> threats(const Room& room) const override {
    std::vector<Threat> all;
    for (const Zone& zone : room.plan().zones) {
      if (pushes(zone.type)) all.push_back({box_of(zone.area)});
    }
    return all;
  }

  std::vector<Rhythm> rhythms(const Plan& plan) const override {
    constexpr double step = 100;  // px/s^2
    std::vector<Rhythm> all;
    for (const Zone& zone : plan.zones) {
      if (zone.gust != Vec2{}) all.push_back({zone.period, std::sqrt(dot(zone.gust, zone.gust)) / step});
    }
    return all;
  }

  std::vector<Piece> pieces(const Plan& plan) const override {
    std::vector<Piece> all;
    for (const Zone& zone : plan.zones) all.push_back({name_of(zone.type), corner_of(zone.area), {zone.area}});
    return all;
  }

  void remove_piece(Plan& plan, int index) const override { plan.zones.erase(plan.zones.begin() + index); }
};

}  // namespace

const Part& zone_rules() {
  static constexpr ZoneRules rules;
  return rules;
}

}  // namespace qs::world
