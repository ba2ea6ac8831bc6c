#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/screen.hpp"
#include "screens/room_card.hpp"

// What "My rooms" offers besides play.

namespace qs::game {

struct Shelf {
  Context& context;
  std::filesystem::path folder;

  /// Says which room or pack has just been made, to have the focus.
  std::function<void(const std::filesystem::path&)> made = [](const std::filesystem::path&) {};
};

/// Is given a room's file. What it returns should take the card that chose the room off the stack.
using RoomTaker = std::function<Transition(const std::filesystem::path&)>;

/// Asks for a name, and makes a blank room in that folder.
ScreenPtr naming_screen(Context& context, const std::filesystem::path& folder, RoomTaker take);

/// Chooses a room that is in no pack, or a new one.
ScreenPtr picking_screen(const Shelf& shelf, RoomTaker take);

Transition new_room(const Shelf& shelf);
Transition new_pack(const Shelf& shelf);

/// Each takes a room, or a pack's `campaign.json`.
Transition edit_item(Context& context, const std::filesystem::path& file);
Transition share_item(Context& context, const std::filesystem::path& file);

/// `focused` may be null.
Transition more_choices(const Shelf& shelf, const RoomCard* focused);

/// What a room is called: its file's name, if it cannot be read.
std::string title_of_room(const std::filesystem::path& file, const formats::DataFolder& data);

}  // namespace qs::game
