#pragma once

#include <set>
#include <string_view>

#include "quarterstitch/world/plan.hpp"

namespace qs::test {

/// The names of its kinds of tile, part and turn budget.
inline std::set<std::string_view> parts_in(const world::Plan& plan) {
  std::set<std::string_view> parts;
  plan.tiles.for_each([&](world::Cell, world::Tile tile) { parts.insert(kind_of(tile).name); });
  for (const world::Zone& zone : plan.zones) parts.insert(name_of(zone.type));
  if (!plan.signs.empty()) parts.insert("sign");
  if (!plan.moths.empty()) parts.insert("moth");
  if (!plan.popups.empty()) parts.insert("popup");
  if (!plan.track.stops.empty()) parts.insert("zipper_track");
  if (plan.turns) parts.insert("turns");
  if (plan.air_turns) parts.insert("air_turns");
  return parts;
}

}  // namespace qs::test
