#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::sharing {

/// What sharing and importing work with.
struct Tools {
  formats::DataFolder data;

  /// Finds the mistakes in a theme or an OGG file, which this module cannot read.
  std::function<Diagnostics(const std::filesystem::path&)> check_asset = [](const std::filesystem::path&) {
    return Diagnostics{};
  };

  std::stop_token stop{};  ///< Once it is told to stop, nothing more is written.
};

/// A code, or the bytes of a zip.
struct Shared : Loaded<std::string> {
  std::vector<std::filesystem::path> unproved{};  ///< The rooms that have no proof that clears them. Each is an error.
};

/// With a `ghost`, that goes in place of the room's proof.
Shared share_room(const std::filesystem::path& file, const Tools& tools, const std::optional<world::Route>& ghost = {});

/// Only what the pack uses, and the notes at its top. A folder with no `campaign.json` is given one in the zip.
Shared share_pack(const std::filesystem::path& folder, const Tools& tools);

/// Searches for a route, and saves it as the room's proof, keeping any that it replaces. Gives the route's time.
Loaded<world::Ticks> find_proof(const std::filesystem::path& file, const Tools& tools);

}  // namespace qs::sharing
