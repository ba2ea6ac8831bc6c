#pragma once

#include "quarterstitch/review/crew.hpp"
#include "sketch.hpp"

namespace qs::generator {

/// Puts the thimble out of the proof's way, and finds it a proof with which no chamber is unused. Says whether it
/// could.
bool hide_thimble(Sketch& sketch, Random& random, const review::Crew& crew);

}  // namespace qs::generator
