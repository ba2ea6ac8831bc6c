#pragma once

#include "quarterstitch/game/screen.hpp"

// Every screen, and the ways into play.
namespace qs::game {

/// Ends whatever was being played. `focus` is the label of the item to start on; by default, the first.
Successor title_screen(Context& context, std::string_view focus = {});

/// Holds the playthrough's room for a moment under its chapter's name. Any key plays on, and counts.
Successor chapter_card_screen(Context& context, Time now);

/// Carries on with the playthrough's room from where it is.
Successor play_screen(Context& context, Time now);

/// For a room that is being held still: the key that wakes it counts in it. Null if `change` is no such key.
Successor wake_room(Context& context, const input::Change& change, Time at);

Successor pause_screen(Context& context, std::string_view focus = {});
Successor ghost_screen(Context& context, Return back);
Successor cleared_screen(Context& context);
Successor ending_screen(Context& context);

/// The campaign, a chapter at a time. It opens on the room being played, or else where Continue goes.
Successor map_screen(Context& context, Return back);

/// The rooms in the `rooms` folder of the save folder.
Successor my_rooms_screen(Context& context, Return back);

Successor settings_screen(Context& context, Return back);
Successor controls_screen(Context& context, Return back);
Successor credits_screen(Context& context, Return back);

/// These two play a route with its keys shown, and leave the player's own run as it is. Each gives null, after a toast,
/// where `proof_of` or `ghost_of` (in ghosts.hpp, with `export_ghost`) gives nothing.
Successor show_me_screen(Context& context, Time now, Return back);
Successor watch_ghost_screen(Context& context, Time now, Return back);

/// Chooses a chapter or the whole game to run against the clock. A run has its own screens, and ends back here.
Successor speedrun_screen(Context& context, Return back);

/// The dolls and trails that stars have opened, to choose from, and the price of the rest.
Successor wardrobe_screen(Context& context, Return back);

// Each of these three gives null, after a toast that says why, if there was no sound room to open.

/// Plays the campaign from a place in `campaign.rooms()`, counted from 0.
Successor start_campaign(Context& context, std::size_t place, Time now);

/// Plays one room that is no part of the campaign.
Successor start_file(Context& context, const std::filesystem::path& file, Time now);

/// Plays the next room, or shows the ending.
Successor go_on(Context& context, Time now);

/// Adds the run so far to the player's totals, unless a clear already has, and puts the room back to its beginning.
void give_up(Context& context);

/// The rooms of the campaign or of one chapter, for `Playthrough::start`.
std::vector<Stop> stops_of(const formats::Campaign& campaign);
std::vector<Stop> stops_of(const formats::Chapter& chapter);

/// Where a room is in a campaign, counted from 0.
struct Place {
  std::size_t chapter = 0;
  std::size_t room = 0;  ///< Within the chapter.
};

/// For a place in `campaign.rooms()`.
Place place_in(const formats::Campaign& campaign, std::size_t index);

}  // namespace qs::game
