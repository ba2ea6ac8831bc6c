#include "quarterstitch/world/route.hpp"

#include <algorithm>

namespace qs::world {

Keys keys_at(const Route& route, Ticks tick) {
  const auto later =
      std::partition_point(route.begin(), route.end(), [&](const KeyChange& change) { return change.tick <= tick; });
  return later == route.begin() ? Keys{} : std::prev(later)->keys;
}

void record(Route& route, Ticks tick, Keys keys) {
  while (!route.empty() && route.back().tick >= tick) route.pop_back();
  const Keys before = route.empty() ? Keys{} : route.back().keys;
  if (keys != before) route.push_back({tick, keys});
}

Route continued(Route first, Ticks at, const Route& rest) {
  record(first, at, keys_at(rest, at));
  for (const KeyChange& change : rest) {
    if (change.tick > at) first.push_back(change);
  }
  return first;
}

}  // namespace qs::world
