#pragma once

#include <filesystem>
#include <string>

#include "quarterstitch/generator/calendar.hpp"
#include "quarterstitch/sharing/shelf.hpp"

// Generated rooms as files.

namespace qs::sharing {

/// With no `schema`, which would name a folder of this machine, the bytes are the same everywhere.
RoomFiles files_of(const generator::MadeRoom& room, std::string schema = {});

/// Under its own name, in a folder of the player's rooms. Gives its file.
Loaded<std::filesystem::path> shelve(const generator::MadeRoom& room, const std::filesystem::path& folder,
                                     const formats::DataFolder& data);

/// Where a day's room is kept from when it is first played, so that it never changes.
std::filesystem::path day_file(const std::filesystem::path& save_folder, generator::Day day);

/// Whether it is named as those are.
bool is_day_file(const std::filesystem::path& file);

/// Unless that day has a file already.
Diagnostics keep_day(const std::filesystem::path& save_folder, generator::Day day, const generator::MadeRoom& room);

/// Nothing if it has no file, or one that is no longer a generated room. A proof that is lost is empty.
std::optional<generator::MadeRoom> load_day(const std::filesystem::path& save_folder, generator::Day day,
                                            const formats::DataFolder& data);

/// The last that has a file.
std::optional<generator::Day> latest_day_in(const std::filesystem::path& save_folder);

}  // namespace qs::sharing
