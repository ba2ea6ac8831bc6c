#pragma once

#include <vector>

#include "quarterstitch/solver/seeker.hpp"

namespace qs::review {

/// The way, and then a retry. It ends as the runner comes back.
solver::Way with_a_retry(const world::Room& room, solver::Way way);

/// Whether the runner would come back to the same flower with the same pickups, whatever its turns.
bool bank_alike(const world::State& a, const world::State& b);

/// Ways from a state to bank at one flower or another, with all that a brief search finds to bring. It makes for
/// `flower`. A negative `turn_cost` squanders turns.
std::vector<solver::Way> ways_to_bank(const solver::Seeker& seeker, const world::State& from, world::Cell flower,
                                      float turn_cost);

}  // namespace qs::review
