#pragma once

#include <limits>

#include "estimate.hpp"

namespace qs::solver {

struct Search {
  bool careful = false;
  std::optional<int> max_turns;
  std::uint64_t max_states = std::numeric_limits<std::uint64_t>::max();  ///< Past this it counts as out of time.
};

struct Finding {
  Verdict verdict = Verdict::exhausted;
  std::optional<world::Route> route;  ///< A careful search that fails still gives the one with the most slack.
  std::vector<bool> ever_taken;       ///< By `Room::pickups()`.
  world::State furthest;              ///< The first with the most buttons and pads.
};

/// Weighted A* with a penalty for crowding, over moves of a fixed length.
Finding search(const world::Room& room, const Search& what, Estimate& estimate, Budget& budget);

}  // namespace qs::solver
