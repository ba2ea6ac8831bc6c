#include "parts/parts.hpp"

namespace qs::formats {

namespace {

/// In the order of `world::ZoneType`.
constexpr std::array<std::string_view, world::zone_names.size()> zone_descriptions{
    "Slow running and sinking; the classic feels swim.",
    "Low gravity.",
    "Little grip.",
    "A sideways push, which wins only in the air.",
    "An upward push, stronger than gravity.",
    "A push that comes in gusts.",
    "Gravity cannot be turned in here."};

void add_zone(world::Plan& plan, std::size_t type) {
  plan.zones.push_back(zone_of(static_cast<world::ZoneType>(type), {}));
}

PartEntry zone_entry(world::Plan& plan, int index) {
  world::Zone& zone = plan.zones[index];
  std::vector<Key> keys{{"area", "It acts while the runner's centre is in this [column, row, width, height].",
                         &zone.area, Need::required}};
  if (pushes(zone.type)) {
    keys.push_back({"push", "The steady push: [x, y] in px/s², with y down. Gravity is 1550.", &zone.push});
    keys.push_back({"gust", "The push swings by this much either way.", &zone.gust});
    keys.push_back({"period", "Seconds from one gust to the next.", &zone.period, Need::optional, period_range});
  }
  return {name_of(zone.type), zone_descriptions[static_cast<std::size_t>(zone.type)], keys};
}

}  // namespace

PartFormat zone_format() {
  return {world::zone_rules(), {world::zone_names.begin(), world::zone_names.end()}, add_zone, zone_entry};
}

}  // namespace qs::formats
