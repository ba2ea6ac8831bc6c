#pragma once

#include <vector>

#include "quarterstitch/world/problem.hpp"
#include "quarterstitch/world/room.hpp"

namespace qs::world {

/// The start and the flowers where a runner that stands still unravels.
std::vector<Problem> find_unsafe_places(const Room& room);

}  // namespace qs::world
