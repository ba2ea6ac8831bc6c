#pragma once

#include <filesystem>
#include <optional>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/room_list.hpp"
#include "quarterstitch/game/screen.hpp"
#include "quarterstitch/game/speedrun.hpp"

// The ways into play.

namespace qs::game {

// Each of these stays, after a toast that says why, if there is no playable room.

/// Plays the campaign from a place in `campaign.rooms()`, counted from 0. The first time, the opening comes first.
Transition start_campaign(Context& context, std::size_t place);

/// Plays the wrong side of a chapter, which must have one.
Transition start_wrong_side(Context& context, std::size_t chapter);

/// Over the pack's map. `number` counts from 1.
Transition start_pack(Context& context, const Pack& pack, RoomList rooms, int number = 1);

/// Plays one room that is no part of the campaign.
Transition start_file(Context& context, const std::filesystem::path& file);

/// Over the list of courses, which is under that many screens now.
Transition start_speedrun(Context& context, Course course, std::size_t screens_over_list);

/// If a change wakes a room that is being held still, the part of it that counts in the room.
std::optional<input::Change> waking_part(const input::Change& change);

}  // namespace qs::game
