#pragma once

#include <vector>

#include "quarterstitch/world/route.hpp"

namespace qs::review {

struct Slip {
  world::Route route;
  world::Ticks until = 0;  ///< By when a player would have seen it, and answered it.
};

/// The route with one key change early, late or forgotten, for each of those.
std::vector<Slip> slips_from(const world::Route& route);

}  // namespace qs::review
