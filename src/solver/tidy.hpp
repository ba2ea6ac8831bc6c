#pragma once

#include "budget.hpp"

namespace qs::solver {

/// Turns alone are quick to take out, and are all that matter in a route that may yet be replaced.
enum class Clutter : bool { turns, all };

/// Takes out each turn, hop and key change that the route clears without, at no great cost in time. One that has a
/// slack keeps it. When the budget is spent, it gives what it has so far.
Solution tidied(const world::Room& room, const world::State& from, Solution solution, Clutter clutter, Budget& budget);

}  // namespace qs::solver
