#pragma once

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/room_schema.hpp"
#include "quarterstitch/world/plan.hpp"

namespace qs::formats {

/// A room while it is being read.
struct RoomDraft {
  Source& source;
  const DataFolder& data;
  world::Plan plan;  ///< Its tiles stay empty if `tiles` is missing or unusable.
  bool has_feel = false;
  std::filesystem::path feel_file;

  /// Where each tile was written; nothing for one that was unknown or missing, and is air in the plan.
  world::Grid<std::optional<std::size_t>> places;
  std::size_t tiles_place = 0;  ///< Of the `tiles` key.

  bool has_tiles() const { return plan.tiles.rows() > 0; }
  void error_at(world::Cell cell, const std::string& message) { source.error(*places[cell], message); }
  void warning_at(world::Cell cell, const std::string& message) { source.warning(*places[cell], message); }
};

void read_tiles(const Field& field, RoomDraft& room);
void read_parts(const Field& field, RoomDraft& room);

/// Looks for mistakes in the layout, once everything is read.
void check_layout(RoomDraft& room);

/// One of the four direction names.
std::optional<world::Vec2> read_direction(const Field& field);

/// A `[column, row]` on the room's grid.
std::optional<world::Cell> read_point(const Field& field, const RoomDraft& room);

/// "[3, 4]"
std::string cell_text(world::Cell cell);

/// Asks for a key as its spec says: required or not.
Field field_for(Object& keys, const KeySpec& spec);

/// One type in the `parts` list. To add one, write its file in `parts/` and list it in `room_parts.cpp`.
struct PartReader {
  PartSpec spec;
  void (*read)(Object& keys, RoomDraft& room);
};

PartReader sign_reader();

}  // namespace qs::formats
