#pragma once

#include <string>

namespace qs::formats {

/// The text of `levels/room.schema.json`, made from the tables that read a room.
std::string room_schema();

}  // namespace qs::formats
