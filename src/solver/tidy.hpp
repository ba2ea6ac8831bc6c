#pragma once

#include "budget.hpp"

namespace qs::solver {

/// Takes out each turn, hop and key change that the route clears without, at no great cost in time. With `careful`,
/// it also keeps the route's slack.
world::Route tidied(const world::Room& room, world::Route route, bool careful, Budget& budget);

}  // namespace qs::solver
