#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/screen.hpp"

// Sending and receiving in the window. Each puts a card over the screen that is showing.

namespace qs::game {

/// Puts a room's code on the clipboard, or offers to find the proof that it lacks.
Transition copy_code(Context& context, const std::filesystem::path& room, std::optional<world::Route> ghost = {});

/// Likewise writes a pack's zip, into the save folder.
Transition write_zip(Context& context, const std::filesystem::path& pack_folder);

Transition bring_in_code(Context& context, std::string text);

/// A zip or a code's `.txt` is brought in, and anything else is played as a room.
Transition take_drop(Context& context, const std::filesystem::path& file);

}  // namespace qs::game
