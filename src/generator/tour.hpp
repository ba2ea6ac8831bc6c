#pragma once

#include <optional>

#include "quarterstitch/review/crew.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::generator {

/// A route with the slack for a proof, played as people play a room that they do not know by heart: in legs, each of
/// which wins something and ends at rest. It begins with `opening`, up to a tick at which that is at rest.
std::optional<world::Route> find_tour(const world::Room& room, const review::Crew& crew,
                                      const world::Route& opening = {}, world::Ticks until = 0);

bool is_at_rest(const world::State& state);

}  // namespace qs::generator
