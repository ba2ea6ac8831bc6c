#pragma once

#include <vector>

#include "quarterstitch/review/crew.hpp"
#include "quarterstitch/solver/seeker.hpp"

// A rating in a tenth of the time.
namespace qs::generator {

/// Routes that do not stop to rest: the two of `review`'s that are soonest found, if they are.
std::vector<world::Route> rivals_in(const solver::Seeker& seeker, const review::Crew& crew);

/// The model player's, on the route that it does best with. There must be one.
double best_clear_rate(const solver::Seeker& seeker, const std::vector<world::Route>& routes, const review::Crew& crew);

}  // namespace qs::generator
