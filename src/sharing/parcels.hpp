#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "quarterstitch/document/document.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/sharing/share.hpp"

// What sending and receiving have in common.

namespace qs::sharing {

/// With no path in it leading out of `fence`, as `Source::fence_in` has it.
formats::LoadedRoom read_fenced(const std::filesystem::path& file, std::string_view bytes,
                                const std::filesystem::path& fence, const formats::DataFolder& data);

/// How long the route takes to clear the room, if it does.
std::optional<world::Ticks> clearing_time(const world::Plan& plan, const world::Route& route);

/// The same for the room's proof.
std::optional<world::Ticks> proof_time(const std::filesystem::path& room, const world::Plan& plan);

/// The text of a `campaign.json` in `folder`, with just the title and the chapters' titles and rooms.
std::string campaign_text(const formats::Campaign& campaign, const std::filesystem::path& folder);

}  // namespace qs::sharing
