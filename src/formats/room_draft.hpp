#pragma once

#include <functional>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/room_schema.hpp"
#include "quarterstitch/world/plan.hpp"

namespace qs::formats {

/// A room while it is being read.
struct RoomDraft {
  Source& source;
  const DataFolder& data;
  bool is_for_author = true;
  world::Plan plan;  ///< Its tiles stay empty if `tiles` is missing or unusable.
  bool has_feel = false;
  bool has_turns = false;  ///< Even a faulty one.
  std::filesystem::path feel_file;
  Diagnostic at_par;

  /// Where each tile was written; nothing for one that was unknown or missing, and is air in the plan.
  world::Grid<std::optional<std::size_t>> places;
  std::size_t tiles_place = 0;  ///< Of the `tiles` key.

  /// Where each of the plan's pop-ups and zipper stops was written.
  std::vector<std::size_t> popup_places;
  std::vector<std::size_t> stop_places;
  std::optional<std::size_t> track_place;

  /// The first thing found walled off, in a room with no other error.
  std::optional<world::Cell> only_walled_off;

  bool has_tiles() const { return plan.tiles.rows() > 0; }
  void error_at(world::Cell cell, const std::string& message) { source.error(*places[cell], message); }
  void warning_at(world::Cell cell, const std::string& message) { source.warning(*places[cell], message); }
};

void read_tiles(const Field& field, RoomDraft& room);
void read_parts(const Field& field, RoomDraft& room);

/// Looks for mistakes in the layout, once everything is read.
void check_layout(RoomDraft& room);

/// Reports what cloth keeps the runner or the weights from. Call it after every other check that can find an error.
void check_reach(RoomDraft& room, world::Cell start);

/// Warns of a start or a flower where a runner that stands still unravels. The plan must make a `world::Room`.
void check_safe_places(RoomDraft& room);

/// In reading order.
std::vector<world::Cell> cells_with(const RoomDraft& room, std::initializer_list<world::Tile> wanted);

/// One of the four direction names.
std::optional<world::Vec2> read_direction(const Field& field);

/// A `[column, row]` on the room's grid.
std::optional<world::Cell> read_point(const Field& field, const RoomDraft& room);

/// A `[column, row, width, height]` that lies on the room's grid.
std::optional<world::Area> read_area(const Field& field, const RoomDraft& room);

/// An `[x, y]`.
std::optional<world::Vec2> read_vector(const Field& field, Range range);

/// "[3, 4]"
std::string cell_text(world::Cell cell);

/// Asks for a key as its spec says: required or not.
Field field_for(Object& keys, const KeySpec& spec);

/// Replaces a default with the key's number, if it is given and in range.
void read_number(Object& keys, const KeySpec& spec, double& number);

// In seconds. A shorter period would swing too far between two ticks.
inline constexpr Range period_range{0.05, 3600};
inline constexpr Range delay_range{0, 3600};

/// One type in the `parts` list. To add one, write its file in `parts/` and list it in `room_parts.cpp`.
struct PartReader {
  PartSpec spec;
  std::function<void(Object& keys, RoomDraft& room)> read;
};

PartReader moth_reader();
PartReader popup_reader();
PartReader sign_reader();
PartReader zipper_track_reader();
PartReader zone_reader(world::ZoneType type);

}  // namespace qs::formats
