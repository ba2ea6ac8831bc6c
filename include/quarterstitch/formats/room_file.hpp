#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/source.hpp"
#include "quarterstitch/world/plan.hpp"
#include "quarterstitch/world/problem.hpp"

namespace qs::formats {

inline constexpr int room_version = 1;

enum class Purpose : std::uint8_t {
  play,  ///< The warnings that can be slow to find are not looked for.
  edit,
  judge,  ///< A pad behind a gate is an error. Such a room cannot be cleared, but has always opened, and still does.
};

/// Something wrong with a room's layout, to be marked on its picture.
struct Flaw {
  Severity severity = Severity::error;
  std::optional<world::Cell> cell;
  std::string message;
  world::Problem problem{};
};

/// A plan that is given always makes a `world::Room`.
struct LoadedRoom : Loaded<world::Plan> {
  /// The feel file that the room names, even a missing or faulty one, for watching. Empty if it names none.
  std::filesystem::path feel_file;

  /// Set, in place of `value`, when the only errors are that something is walled off.
  std::optional<world::Plan> walled_off = {};
  /// A warning at the room's `par`, with no message yet, for whoever finds that a proof misses it.
  Diagnostic at_par = {};

  /// Set, in place of `value`, when the text is sound and only the layout is not. It is for `world::Room::of_draft`.
  std::optional<world::Plan> draft = {};
  std::vector<Flaw> flaws = {};  ///< They are among the diagnostics too.
};

/// The source's path gives the room's default name, and the folder that its feel is looked for in.
LoadedRoom read_room(Source source, const DataFolder& data, Purpose purpose = Purpose::edit);
LoadedRoom load_room(const std::filesystem::path& path, const DataFolder& data, Purpose purpose = Purpose::edit);

/// For an editor, which shows whatever it can: the diagnostics are those of the text alone, and there is a plan for
/// `world::Room::of_draft` if there are tiles at all.
struct Sketch {
  std::optional<world::Plan> plan;
  Diagnostics diagnostics;
};
Sketch sketch_room(Source source, const DataFolder& data);

/// Quicker, for telling rooms apart: the layout is not checked, so the plan may not make a `world::Room`.
std::optional<world::Plan> skim_room(const std::filesystem::path& path, const DataFolder& data);

}  // namespace qs::formats
