#pragma once

#include <filesystem>
#include <memory>
#include <stop_token>
#include <string>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/sharing/share.hpp"
#include "quarterstitch/world/room.hpp"

// Reading what the game is to show and play, with the themes and music that `formats` cannot read.

namespace qs::game {

/// A theme's mistakes, or an OGG file's.
Diagnostics check_asset(const std::filesystem::path& file, const formats::DataFolder& data);

sharing::Tools sharing_tools(const formats::DataFolder& data, std::stop_token stop = {});

/// As `formats::read_room` and `load_room`, but a mistake in an author's own theme is the room's too.
formats::LoadedRoom read_to_show(formats::Source source, const formats::DataFolder& data,
                                 formats::Purpose purpose = formats::Purpose::edit);
formats::LoadedRoom load_to_show(const std::filesystem::path& file, const formats::DataFolder& data,
                                 formats::Purpose purpose = formats::Purpose::edit);

/// The room, or its draft. Null if it has neither.
std::shared_ptr<const world::Room> room_to_show(const formats::LoadedRoom& loaded);

/// For the window: "cave.json, line 3, column 7: " and the message.
std::string brief_text(const Diagnostic& diagnostic);

}  // namespace qs::game
