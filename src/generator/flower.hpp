#pragma once

#include "quarterstitch/solver/seeker.hpp"
#include "sketch.hpp"

namespace qs::generator {

/// Where the proof rests, about halfway, if there is such a place. Not where what is banked could be too little to
/// go on with: turns, or a weight's work.
void plant_flower(Sketch& sketch);

/// Whether a search finds no way on from the flower for a runner that has banked nothing, which is the worst case.
bool may_strand(const solver::Seeker& seeker, std::uint64_t max_states);

}  // namespace qs::generator
