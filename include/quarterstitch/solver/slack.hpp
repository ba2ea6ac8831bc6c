#pragma once

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

// Whether a person could play a route.
namespace qs::solver {

inline constexpr world::Ticks max_jitter = physics::to_ticks(0.02);
inline constexpr world::Ticks careful_spacing = physics::to_ticks(0.15);
inline constexpr double careful_slack = 0.8;

/// The share of 100 seeded replays, with every key change moved by up to 20 ms either way, that clear the room without
/// unravelling. Changes keep their order. Each replay ends at `until`, or by default 5 s past the last change.
double slack(const world::Room& room, const world::Route& route, std::optional<world::Ticks> until = std::nullopt);

/// The same share, of those that also keep the thimble.
double thimble_slack(const world::Room& room, const world::Route& route);

/// Whether keys change at most every 0.15 s, letting go of turn aside.
bool is_unhurried(const world::Route& route);

}  // namespace qs::solver
