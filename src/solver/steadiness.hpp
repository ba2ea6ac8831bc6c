#pragma once

#include "runs.hpp"

namespace qs::solver {

/// How well the jittered copies of a run are keeping up with it.
struct Steadiness {
  float penalty = 0;  ///< For the search's priority, in seconds.
  int grade = 0;      ///< A coarse class: a state is searched once in each, so a shaky arrival hides no steady one.
  bool is_hopeless = false;
};

Steadiness steadiness_of(const Runs& runs, bool with_thimble);

/// The same for a wary search.
Steadiness wariness_of(const Runs& runs, float slip_cost);

/// Of the copies of a run that has cleared, the share that clear too if they hold their keys a little longer.
double share_that_clears(const world::Room& room, const Runs& runs, Budget& budget);

}  // namespace qs::solver
