#pragma once

#include <optional>
#include <utility>

#include "quarterstitch/solver/seeker.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::review {

/// Nothing unless there is a route, and it clears the room without unravelling.
inline std::optional<solver::Way> way_of(const world::Room& room, const std::optional<world::Route>& route) {
  if (!route) return std::nullopt;
  world::State end = replay(room, *route);
  if (end.phase != world::Phase::cleared || end.unravels > 0) return std::nullopt;
  return solver::Way{*route, std::move(end)};
}

}  // namespace qs::review
