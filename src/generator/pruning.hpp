#pragma once

#include "quarterstitch/review/crew.hpp"
#include "quarterstitch/world/pieces.hpp"
#include "sketch.hpp"

// Taking out what `review` would find idle.
namespace qs::generator {

/// All of them that the proof can do without. Says whether there were any.
bool take_out(const std::vector<world::PlannedPiece>& pieces, Sketch& sketch);

/// Leaves only what plainly matters, so that it needs no full rating. Says whether it came to that.
bool prune_to_the_plain(Sketch& sketch, const review::Crew& crew);

/// Leaves what a full rating will likely find to matter. Gives the `rivals_in` what is left.
std::vector<world::Route> prune_to_the_likely(Sketch& sketch, const review::Crew& crew);

}  // namespace qs::generator
