#include "room_keys.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "file_names.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "room_draft.hpp"

namespace qs::formats {

namespace {

constexpr Range par_range{0.1, 3600};
constexpr Range turns_range{0, 9999};

void read_label(const Field& field, const Key& key, RoomDraft& /*room*/) {
  std::string text = field.text().value_or("");
  std::ranges::replace(text, '\n', ' ');
  if (!trimmed(text).empty()) *std::get<std::string*>(key.slot) = printable(trimmed(text));
}

void read_theme(const Field& field, const Key& /*key*/, RoomDraft& room) {
  if (!field) return;
  std::vector<std::string> shipped = room.data.theme_names();
  if (lower_case(trimmed(field.json().string)).ends_with(reverse_suffix)) {
    for (const std::string& name : std::vector(shipped)) shipped.push_back(name + std::string(reverse_suffix));
  }
  std::vector<std::string_view> names(shipped.begin(), shipped.end());
  const std::string standard = room.plan.theme;  // Naming the default is the same as leaving the key out.
  if (std::ranges::find(names, standard) == names.end()) names.emplace_back(standard);
  if (const auto chosen = field.choice(names)) room.plan.theme = names[*chosen];
}

void read_par(const Field& field, const Key& /*key*/, RoomDraft& room) {
  room.plan.par = field.number(par_range);
  if (room.plan.par) room.at_par = room.source.locate(Severity::warning, field.json().offset, "");
}

void read_turns(const Field& field, const Key& /*key*/, RoomDraft& room) {
  room.has_turns = static_cast<bool>(field);
  room.plan.turns = field.integer(turns_range);
}

void report_missing_feel(const Field& field, const std::string& name, const RoomDraft& room) {
  const std::vector<std::string> shipped = room.data.feel_names();
  std::vector<std::string_view> names(shipped.begin(), shipped.end());
  const std::string advice = path_advice(name);
  if (!advice.empty() || name.find_first_of("./\\") != std::string::npos) {
    return field.error(advice.empty() ? fmt::format("there is no feel file {}; the path starts from the room's folder",
                                                    in_quotes(name))
                                      : fmt::format("there is no feel file {}{}", in_quotes(name), advice));
  }
  const std::string near = suggestion(name, names);
  names.emplace_back("a feel file's path");
  field.error(near.empty() ? fmt::format("unknown feel {}; use {}", in_quotes(name), listed(names))
                           : fmt::format("unknown feel {}{}", in_quotes(name), near));
}

void read_room_feel(const Field& field, const Key& /*key*/, RoomDraft& room) {
  const std::optional<std::string> name = field.text();
  room.feel_file = name ? feel_path(*name, room.source.path(), room.data) : room.data.feel(default_feel);
  if (name && (trimmed(*name).empty() || !is_present(room.feel_file))) return report_missing_feel(field, *name, room);

  Loaded<physics::Feel> feel = load_feel(room.feel_file, room.data);
  room.source.include(feel.diagnostics);
  if (feel.value) room.plan.feel = std::move(*feel.value);
}

}  // namespace

std::vector<Key> room_keys(world::Plan& plan, std::string& feel) {
  constexpr Need optional = Need::optional;
  return {
      {"name", "Shown to the player. The file's name if left out.", &plan.name, optional, {}, read_label},
      {"author", "Who made the room.", &plan.author, optional, {}, read_label},
      {"idea", "One line, for authors: what the player has to notice.", &plan.idea, optional, {}, read_label},
      {"theme",
       "The NAME of a file assets/themes/NAME.theme.json, or NAME-reverse for its other side.",
       &plan.theme,
       Need::customary,
       {},
       read_theme},
      {"gravity", "Which way gravity pulls at the start.", Direction{&plan.gravity}},
      {"feel",
       "A shipped feel's name, or a feel file's path from the room's folder.",
       &feel,
       optional,
       {},
       read_room_feel,
       {ready_made_names.begin(), ready_made_names.end()}},
      {"par", "The time to beat, in seconds.", &plan.par, optional, par_range, read_par},
      {"turns", "The turn budget for the whole room. Turning is free if left out.", &plan.turns, optional, turns_range,
       read_turns},
      {"air_turns", "Turns allowed in the air between two landings. No limit if left out.", &plan.air_turns, optional,
       turns_range},
      {"fray_delay", "Seconds that a tacked patch holds after the runner first stands on it.", &plan.fray_delay,
       optional, delay_range},
      {"tiles", "Rows of equal length; one screen is 32 x 18.", &plan.tiles, Need::required},
      {"parts", "The parts that need numbers.", &plan},
  };
}

}  // namespace qs::formats
