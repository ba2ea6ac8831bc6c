#pragma once

#include <string>
#include <vector>

#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/world/plan.hpp"

namespace qs::formats {

/// What a room's file says that its plan does not.
struct RoomHeader {
  std::string schema{};  ///< For `$schema`; empty for none.
  std::string feel{};    ///< A name or a path. It may be left out for a feel that `physics` has ready made.
};

/// The text of a new room's file, which reads back as the plan. Keys that have their defaults are left out. Throws
/// `std::invalid_argument` for a feel that has no name.
std::string write_room(world::Plan plan, RoomHeader header = {});

/// Each of a plan's parts as an item of `parts`, kind by kind.
std::vector<Json> part_items(world::Plan plan);

}  // namespace qs::formats
