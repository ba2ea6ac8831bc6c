#pragma once

#include "quarterstitch/review/crew.hpp"
#include "sketch.hpp"

namespace qs::generator {

/// Whether it can be cheated or mashed, may strand, has a warning or an unused chamber, or has a proof that is tight.
bool has_a_flaw(const Sketch& sketch, Idea idea, const review::Crew& crew);

}  // namespace qs::generator
