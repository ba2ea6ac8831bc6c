// Records that outlast a change to the campaign.
#pragma once

#include <optional>
#include <string_view>

#include "quarterstitch/storage/progress.hpp"
#include "quarterstitch/world/plan.hpp"

namespace qs::storage {

/// The record's latest best run, as one in this version of its room, if its ghost still clears it in the same time.
std::optional<BestRun> run_that_still_holds(const RoomRecord& record, const world::Plan& plan);

/// The fastest run through the rooms of a speedrun's key in any order, with its splits put in the key's.
std::optional<Speedrun> speedrun_in_another_order(const Progress& progress, std::string_view key);

}  // namespace qs::storage
