#include "room_draft.hpp"

namespace qs::formats {
namespace {

constexpr Range push_range{-100'000, 100'000};  // px/s^2: some 65 times gravity.

constexpr KeySpec zone_area_key{.name = "area", .type = ValueType::area, .required = true};
constexpr KeySpec push_key{"push", ValueType::vector, push_range};
constexpr KeySpec gust_key{"gust", ValueType::vector, push_range};
constexpr KeySpec gust_period_key{"period", ValueType::number, period_range};

void read_zone(world::ZoneType type, Object& keys, RoomDraft& room) {
  const std::optional<world::Area> area = read_area(field_for(keys, zone_area_key), room);
  world::Zone zone = zone_of(type, area.value_or(world::Area{}));
  if (pushes(type)) {
    zone.push = read_vector(field_for(keys, push_key), push_key.range).value_or(zone.push);
    zone.gust = read_vector(field_for(keys, gust_key), gust_key.range).value_or(zone.gust);
    read_number(keys, gust_period_key, zone.period);
  }
  if (area) room.plan.zones.push_back(zone);
}

}  // namespace

PartReader zone_reader(world::ZoneType type) {
  PartSpec spec{name_of(type), {zone_area_key}};
  if (pushes(type)) spec.keys = {zone_area_key, push_key, gust_key, gust_period_key};
  return {spec, [type](Object& keys, RoomDraft& room) { read_zone(type, keys, room); }};
}

}  // namespace qs::formats
