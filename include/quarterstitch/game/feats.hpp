#pragma once

#include <optional>

#include "quarterstitch/formats/badges.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/game/profile.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::game {

// The measures that badges ask for.

/// Those of one clear. `route` and `proof` must clear the room, and `unravels` are the whole visit's.
formats::Measures measure_clear(const world::Room& room, const world::Route& route, int unravels,
                                const std::optional<world::Route>& proof);

/// `clear`, with those of all that the player has done.
formats::Measures measure_career(const Profile& profile, const formats::Campaign& campaign,
                                 formats::Measures clear = {});

}  // namespace qs::game
