#pragma once

#include "quarterstitch/solver/solve.hpp"

namespace qs::solver {

/// Something needed that no route can reach, even flying through everything but cloth and gates that cannot open.
std::optional<Missed> find_walled_off(const world::Room& room);

}  // namespace qs::solver
