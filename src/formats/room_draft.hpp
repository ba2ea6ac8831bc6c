#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string_view>
#include <tuple>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/fields.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/world/plan.hpp"

namespace qs::formats {

/// A room while it is being read.
struct RoomDraft {
  Source& source;
  const DataFolder& data;

  world::Plan plan{};  ///< Its tiles stay empty if `tiles` is missing or unusable.
  std::filesystem::path feel_file{};
  Diagnostic at_par{};
  std::vector<Flaw> flaws{};
  bool has_turns = false;        ///< Even a faulty one.
  bool has_faulty_part = false;  ///< It is in the plan, with defaults in place of what could not be read.

  /// Where each tile was written; nothing for one that was unknown or missing, and is air in the plan.
  world::Grid<std::optional<std::size_t>> places{};
  std::size_t tiles_place = 0;  ///< Of the `tiles` key.

  /// What was written for each member of each part, by kind, index and member. The tree must outlive the draft's use.
  std::map<std::tuple<const world::Part*, int, std::string_view>, const Json*> members{};
};

void read_tiles(const Field& field, RoomDraft& room);
void read_parts(const Field& field, RoomDraft& room);

/// Reports each of `world::check`'s problems at its place. Says whether some errors were, and all are, of reach.
bool report_problems(RoomDraft& room, Purpose purpose);

/// A plan that has its tiles, made fit for `world::Room::of_draft`.
world::Plan showable(world::Plan plan);

}  // namespace qs::formats
