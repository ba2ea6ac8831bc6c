#pragma once

#include <array>
#include <span>

#include "quarterstitch/world/parts/zone.hpp"

// Which zones show in a cell. The still picture and the moving one must agree on it.
namespace qs::render {

/// For each type, the last zone of it that acts in a cell, or null. A medium hides the media listed before it.
class ZoneCover {
 public:
  ZoneCover(std::span<const world::Zone> zones, physics::Cell cell);

  const world::Zone* of(world::ZoneType type) const { return zones_[static_cast<std::size_t>(type)]; }

  /// Whether this zone, or one that does just the same, shows here. Such zones join with no edge between them.
  bool continues(const world::Zone& zone) const;

 private:
  std::array<const world::Zone*, world::zone_names.size()> zones_{};
};

}  // namespace qs::render
