#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/route_file.hpp"

// The folder of a player's own rooms and packs. Nothing here writes over a file.

namespace qs::sharing {

/// Empty if there is no save folder.
std::filesystem::path shelf_in(const std::filesystem::path& save_folder);

/// Each pack's `campaign.json`, and then the rooms that no sound pack lists.
Loaded<std::vector<std::filesystem::path>> list_shelf(const std::filesystem::path& folder);

/// `the-long-drop`: a name that any system allows, with no dot or slash, whatever the title holds.
std::string file_name_for(std::string_view title);

/// One that a scan takes for a room.
std::filesystem::path room_file_for(const std::filesystem::path& folder, std::string_view title);

struct RoomFiles {
  std::string room;
  std::map<formats::ProofOf, std::string> routes{};
};

/// Under the first `storage::numbered` name that neither a room nor a route has. Gives that.
Loaded<std::filesystem::path> create_room(const std::filesystem::path& wanted, const RoomFiles& files);

/// The text of one screen of air in a border of cloth, with a start and a zipper.
std::string blank_room(const std::string& name, const std::filesystem::path& file, const formats::DataFolder& data);

/// For `$schema` in a room that is to be this file.
std::string schema_for(const std::filesystem::path& file, const formats::DataFolder& data);

/// These two take its routes along, and give its new file.
Loaded<std::filesystem::path> copy_room(const std::filesystem::path& file, const std::filesystem::path& folder,
                                        const formats::DataFolder& data);
Loaded<std::filesystem::path> move_room(const std::filesystem::path& file, const std::filesystem::path& folder,
                                        const formats::DataFolder& data);

/// Moves a room and its routes, or a pack's whole folder, into a hidden folder of the shelf. Gives that folder.
Loaded<std::filesystem::path> put_away(const std::filesystem::path& file, const std::filesystem::path& shelf);

}  // namespace qs::sharing
