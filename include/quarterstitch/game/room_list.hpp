#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/game/session.hpp"
#include "quarterstitch/generator/generate.hpp"

namespace qs::game {

/// One room of a run.
struct RoomEntry {
  std::filesystem::path file;
  std::string music{};               ///< Empty for silence.
  std::optional<Session> session{};  ///< At its beginning. Without one, the file is read when its turn comes.
  std::shared_ptr<const generator::MadeRoom> made{};  ///< If it was generated.
};

using RoomList = std::vector<RoomEntry>;

/// A campaign from My rooms. Null stands for the game's own.
using Pack = std::shared_ptr<const formats::Campaign>;

RoomList rooms_of(const formats::Campaign& campaign);
RoomList rooms_of(const formats::Chapter& chapter);

/// Where a room is in a campaign, counted from 0.
struct Place {
  std::size_t chapter = 0;
  std::size_t room = 0;  ///< Within the chapter.
};

/// For a place in `campaign.rooms()`.
Place place_in(const formats::Campaign& campaign, std::size_t index);

}  // namespace qs::game
