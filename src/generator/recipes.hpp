#pragma once

#include "sketch.hpp"

namespace qs::generator {

/// Puts the idea where every route should have to meet it. Says whether there was such a place. Spools wait for a
/// route: see `ration_turns`.
bool build_in(Sketch& sketch, Idea idea, Random& random);

/// A touch of other ideas, so that two rooms about one thing do not play alike.
void add_accents(Sketch& sketch, Idea idea, int difficulty, Random& random);

/// Lays a spool on the proof ahead of each turn, and leaves the room only the turns that come too soon for one.
bool ration_turns(Sketch& sketch);

}  // namespace qs::generator
