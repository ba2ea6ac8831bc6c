#include "quarterstitch/world/part.hpp"

#include "quarterstitch/world/state.hpp"

namespace qs::world {

Ticks Part::clock(const State& state) const { return state.age; }

}  // namespace qs::world
