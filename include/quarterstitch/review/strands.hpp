#pragma once

#include <vector>

#include "quarterstitch/review/crew.hpp"
#include "quarterstitch/solver/seeker.hpp"

namespace qs::review {

/// A flower at which the player can bank, and never clear the room again without a restart.
struct Strand {
  world::Cell flower;
  solver::Way way;  ///< From the room's beginning: it banks there, retries, and ends as the runner comes back.
};

struct StrandFindings {
  std::vector<Strand> strands;  ///< One at most for each flower. A search from each was exhausted.
  int tried = 0;                ///< Ways of banking.
  int undecided = 0;            ///< Of those.
};

/// Looks for ways to each flower from the start, and from along a `route` that clears the room, which may be empty.
StrandFindings find_strands(const solver::Seeker& seeker, const world::Route& route, const Crew& crew = {});

}  // namespace qs::review
