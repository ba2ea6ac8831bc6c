#include "room_keys.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "file_names.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/campaign.hpp"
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

/// Says whether the theme is an author's own, or has been reported for leading where it may not.
bool read_own_theme(const Field& field, RoomDraft& room) {
  const std::string_view name = trimmed(field.json().string);
  const std::string_view face = face_of(name);
  const bool is_path = face.find_first_of("./\\") != std::string_view::npos;
  const bool may_have_none = room.source.fence() && room.source.fence()->empty();
  if (face.empty() || (may_have_none && !is_path)) return false;
  if (!is_written_inside(field, face)) return true;
  const std::filesystem::path file = carried_path(room.source.path(), face, theme_suffix);
  if (is_present(file) && is_theme_file(file)) {
    std::error_code unknown;
    if (is_found_inside(field, file)) room.plan.theme = absolute(file, unknown).string() += name.substr(face.size());
    return true;
  }
  if (is_path)
    field.error(fmt::format("there is no theme file {}; its name must end in {}{}", in_quotes(face), theme_suffix,
                            path_advice(face)));
  return is_path;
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
  const auto is_named = [&](std::string_view name) { return is_same_word(name, field.json().string); };
  if (std::ranges::none_of(names, is_named) && read_own_theme(field, room)) return;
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
  if (field.is(Json::Kind::object)) {
    const int errors_before = room.source.error_count();
    physics::Feel feel = read_inline_feel(field, room.data);
    if (room.source.error_count() == errors_before) room.plan.feel = std::move(feel);
    return;
  }
  const std::optional<std::string> name = field.text();
  const auto is_named = [&](const std::string& shipped) { return is_same_word(shipped, *name); };
  const bool is_fenced = name && room.source.fence() && std::ranges::none_of(room.data.feel_names(), is_named);
  if (is_fenced && !is_written_inside(field, trimmed(*name))) return;
  room.feel_file = name ? feel_path(*name, room.source.path(), room.data) : room.data.feel(default_feel);
  if (name && (trimmed(*name).empty() || !is_present(room.feel_file))) return report_missing_feel(field, *name, room);

  if (is_fenced && !is_found_inside(field, room.feel_file)) return;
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
       "A shipped theme's name, or a theme file's path. Add -reverse for its other side.",
       &plan.theme,
       Need::customary,
       {},
       read_theme},
      {"gravity", "Which way gravity pulls at the start.", Direction{&plan.gravity}},
      {"feel",
       "A shipped feel's name, a feel file's path, or the feel itself.",
       &feel,
       optional,
       {},
       read_room_feel,
       {ready_made_names.begin(), ready_made_names.end()},
       /*may_be_object=*/true},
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
