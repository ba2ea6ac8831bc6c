#pragma once

#include "levels.hpp"
#include "quarterstitch/review/crew.hpp"
#include "sketch.hpp"

// Bringing a sketch that has its proofs to its difficulty, with no part that is idle.
namespace qs::generator {

enum class Fit : std::uint8_t { too_easy, right, too_hard, too_bare };

// These two change the sketch only if a brief trial finds the result about right.

/// With only the needles and parts that plainly matter. It is `too_bare` if those leave a way round its idea.
Fit line_sparsely(Sketch& sketch, Idea idea, const Level& level, Random& random, const review::Crew& crew);

/// With all that likely matter, more or less tightly. It then needs `rate_in_full`.
Fit line_densely(Sketch& sketch, const Level& level, Random& random, const review::Crew& crew);

enum class Verdict : std::uint8_t { sound, mended, wrong };

/// Rates it just as `review` will. If parts are idle, they are taken out, and it must be rated again.
Verdict rate_in_full(Sketch& sketch, const Level& level, const review::Crew& crew);

}  // namespace qs::generator
