#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/sharing/share.hpp"

// Bringing in what a stranger has sent. It comes whole or not at all, under a name that was free.

namespace qs::sharing {

struct Arrival {
  struct Room {
    std::string name;
    std::optional<world::Ticks> proof;  ///< How long it takes, if there is one that clears the room.
  };

  std::filesystem::path file;  ///< The room, or the pack's `campaign.json`.
  std::string title;
  std::vector<Room> rooms{};
  bool has_ghost = false;
  bool was_here = false;  ///< The folder had the very same room, and nothing was written.
};

/// `name` stands for the text in errors.
Loaded<Arrival> import_code(const std::string& name, std::string_view text, const std::filesystem::path& folder,
                            const Tools& tools);

/// A zip, or a text file with a code in it.
Loaded<Arrival> import_file(const std::filesystem::path& file, const std::filesystem::path& folder, const Tools& tools);

}  // namespace qs::sharing
