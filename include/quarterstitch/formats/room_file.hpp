#pragma once

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/source.hpp"
#include "quarterstitch/world/plan.hpp"

namespace qs::formats {

inline constexpr int room_version = 1;

/// A plan that is given always makes a `world::Room`.
struct LoadedRoom : Loaded<world::Plan> {
  /// The feel file that the room names, even a missing or faulty one, for watching. Empty if reading never got there.
  std::filesystem::path feel_file;
};

/// The source's path gives the room's default name, and the folder that its feel is looked for in.
LoadedRoom read_room(Source source, const DataFolder& data);
LoadedRoom load_room(const std::filesystem::path& path, const DataFolder& data);

}  // namespace qs::formats
