#pragma once

#include "quarterstitch/game/run.hpp"

// Routes of the room being played: its proof, and the player's best run. The screens that play them are
// `show_me_screen` and `watch_ghost_screen`.
namespace qs::game {

/// The route beside the room, if there is one and it clears the room as it is now. It reads a file: ask once.
std::optional<world::Route> proof_of(const Run& run);

/// Likewise for the ghost that came in the room's code.
std::optional<world::Route> friends_ghost(const Run& run);

struct Expert {
  world::Route route;
  physics::Ticks time = 0;
  bool is_friend = false;
};

/// A friend's ghost or else the proof, less any wait before its first key that it can do without: a player's clock does
/// not count one.
std::optional<Expert> expert_of(const Run& run);

/// With a friend's ghost; or with a proof, once the room has been cleared.
bool can_race_expert(const Context& context, const Run& run);

/// The player's best run in this version of the room, if there is one.
std::optional<world::Route> ghost_of(const Context& context, const Run& run);
std::optional<world::Route> ghost_of(const Context& context, const std::filesystem::path& file,
                                     const world::Room& room);

/// Writes that run as a route file in the save folder, and says in a toast where it is, or what went wrong.
void export_ghost(const Context& context, const Run& run);

}  // namespace qs::game
