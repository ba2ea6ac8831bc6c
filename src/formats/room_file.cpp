#include "quarterstitch/formats/room_file.hpp"

#include <algorithm>
#include <array>

#include "file_names.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "room_draft.hpp"

namespace qs::formats {
namespace {

constexpr Range par_range{0.1, 3600};
constexpr Range turns_range{0, 9999};

template <std::string world::Plan::*member>
void read_label(const Field& field, RoomDraft& room) {
  std::string text = field.text().value_or("");
  std::ranges::replace(text, '\n', ' ');
  if (!trimmed(text).empty()) room.plan.*member = printable(trimmed(text));
}

void read_theme(const Field& field, RoomDraft& room) {
  if (!field) return;
  const std::vector<std::string> shipped = room.data.theme_names();
  std::vector<std::string_view> names(shipped.begin(), shipped.end());
  const std::string standard = room.plan.theme;  // Naming the default is the same as leaving the key out.
  if (std::ranges::find(names, standard) == names.end()) names.emplace_back(standard);
  if (const auto chosen = field.choice(names)) room.plan.theme = names[*chosen];
}

void read_gravity(const Field& field, RoomDraft& room) {
  room.plan.gravity = read_direction(field).value_or(room.plan.gravity);
}

void read_par(const Field& field, RoomDraft& room) {
  room.plan.par = field.number(par_range);
  if (room.plan.par) room.at_par = room.source.locate(Severity::warning, field.json().offset, "");
}

void read_turns(const Field& field, RoomDraft& room) {
  room.has_turns = static_cast<bool>(field);
  room.plan.turns = field.integer(turns_range);
}

void read_air_turns(const Field& field, RoomDraft& room) { room.plan.air_turns = field.integer(turns_range); }

void read_fray_delay(const Field& field, RoomDraft& room) {
  room.plan.fray_delay = field.number(delay_range).value_or(room.plan.fray_delay);
}

void report_missing_feel(const Field& field, const std::string& name, const RoomDraft& room) {
  const std::vector<std::string> shipped = room.data.feel_names();
  std::vector<std::string_view> names(shipped.begin(), shipped.end());
  const std::string advice = path_advice(name);
  if (!advice.empty() || name.find_first_of("./\\") != std::string::npos) {
    field.error("there is no feel file " + in_quotes(name) +
                (advice.empty() ? "; the path starts from the room's folder" : advice));
    return;
  }
  const std::string near = suggestion(name, names);
  names.emplace_back("a feel file's path");
  field.error("unknown feel " + in_quotes(name) + (near.empty() ? "; use " + listed(names) : near));
}

void read_room_feel(const Field& field, RoomDraft& room) {
  const std::optional<std::string> name = field.text();
  room.feel_file = name ? feel_path(*name, room.source.path(), room.data) : room.data.feel(default_feel);
  if (name && (trimmed(*name).empty() || !is_present(room.feel_file))) return report_missing_feel(field, *name, room);

  Loaded<physics::Feel> feel = load_feel(room.feel_file, room.data);
  room.source.include(feel.diagnostics);
  room.has_feel = feel.value.has_value();
  if (feel.value) room.plan.feel = std::move(*feel.value);
}

struct RoomKey {
  KeySpec spec;
  void (*read)(const Field& field, RoomDraft& room);  ///< Called for an absent key too.
};

/// In reading order: `parts` needs the grid.
constexpr std::array room_key_table{
    RoomKey{{"name"}, read_label<&world::Plan::name>},
    RoomKey{{"author"}, read_label<&world::Plan::author>},
    RoomKey{{"idea"}, read_label<&world::Plan::idea>},
    RoomKey{{"theme"}, read_theme},
    RoomKey{{"gravity", ValueType::direction}, read_gravity},
    RoomKey{{"feel"}, read_room_feel},
    RoomKey{{"par", ValueType::number, par_range}, read_par},
    RoomKey{{"turns", ValueType::integer, turns_range}, read_turns},
    RoomKey{{"air_turns", ValueType::integer, turns_range}, read_air_turns},
    RoomKey{{"fray_delay", ValueType::number, delay_range}, read_fray_delay},
    RoomKey{{.name = "tiles", .type = ValueType::rows, .required = true}, read_tiles},
    RoomKey{{"parts", ValueType::parts}, read_parts},
};

/// False if the text is no room of a version that is known.
bool read_keys(RoomDraft& room) {
  const std::optional<Json> json = parse_json(room.source);
  Object keys = Field(room.source, json ? &*json : nullptr, "a room").object();
  room.plan.name = printable(room.source.path().stem().string());
  if (!keys || !keys.check_version(room_version)) return false;
  for (const RoomKey& key : room_key_table) key.read(field_for(keys, key.spec), room);
  keys.warn_of_unknown_keys();
  return true;
}

LoadedRoom read_and_check(RoomDraft room) {
  if (read_keys(room)) check_layout(room);
  std::optional<WalledOff> walled_off;
  if (room.only_walled_off) walled_off = {room.plan, *room.only_walled_off};
  return {room.source.result(std::move(room.plan)), room.feel_file, std::move(walled_off), room.at_par};
}

}  // namespace

std::vector<KeySpec> room_keys() {
  std::vector<KeySpec> specs{{"$schema"}, {"version", ValueType::integer, {1, room_version}}};
  for (const RoomKey& key : room_key_table) specs.push_back(key.spec);
  return specs;
}

LoadedRoom read_room(Source source, const DataFolder& data) { return read_and_check({source, data}); }

LoadedRoom load_room_to_play(const std::filesystem::path& path, const DataFolder& data) {
  Source source = Source::open(path);
  return read_and_check({.source = source, .data = data, .is_for_author = false});
}

std::optional<world::Plan> skim_room(const std::filesystem::path& path, const DataFolder& data) {
  Source source = Source::open(path);
  RoomDraft room{source, data};
  return read_keys(room) && !source.failed() ? std::optional(std::move(room.plan)) : std::nullopt;
}

LoadedRoom load_room(const std::filesystem::path& path, const DataFolder& data) {
  return read_room(Source::open(path), data);
}

}  // namespace qs::formats
