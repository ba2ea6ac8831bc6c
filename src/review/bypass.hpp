#pragma once

#include <cstdint>
#include <optional>

#include "quarterstitch/review/rating.hpp"
#include "quarterstitch/world/pieces.hpp"

namespace qs::review {

/// Whether a route plays alike in two rooms until then: the runner moves, banks and ends the same.
bool plays_alike(const world::Room& one, const world::Room& other, const world::Route& route, world::Ticks until);

/// A way that never meets a piece which stays where it is, and that plays alike in `bare`, the room without it.
std::optional<world::Route> way_round(const solver::Seeker& seeker, const world::Room& bare,
                                      const world::PlannedPiece& piece, const Rating& rating, std::uint64_t max_states);

}  // namespace qs::review
