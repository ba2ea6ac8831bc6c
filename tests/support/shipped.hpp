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

/// In playing order.
inline std::vector<std::filesystem::path> campaign_rooms() {
  return formats::load_campaign(source_data().levels()).value.value().rooms();
}

}  // namespace qs::test
