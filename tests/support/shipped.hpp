#pragma once

#include <stdexcept>

#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/room_file.hpp"

// The rooms that are in the repository.
namespace qs::test {

inline formats::DataFolder source_data() { return {QUARTERSTITCH_SOURCE_DIR}; }

inline world::Plan load_plan(const std::filesystem::path& file) {
  formats::LoadedRoom loaded = formats::load_room(file, source_data());
  if (!loaded.value) throw std::runtime_error(file.string() + " is faulty: run `quarterstitch check` on it");
  return *loaded.value;
}

/// One for each part.
inline std::vector<std::filesystem::path> example_rooms() {
  return formats::scan_rooms(source_data().root / "examples").value.value();
}

inline formats::Campaign campaign() { return formats::load_campaign(source_data().levels()).value.value(); }

/// One chapter of those rooms.
inline formats::Campaign campaign_of(std::vector<std::filesystem::path> rooms) {
  return {{{.rooms = std::move(rooms)}}};
}

/// The main path, in playing order.
inline std::vector<std::filesystem::path> campaign_rooms() { return campaign().rooms(); }

}  // namespace qs::test
