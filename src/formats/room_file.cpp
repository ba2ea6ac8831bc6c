#include "quarterstitch/formats/room_file.hpp"

#include "quarterstitch/base/text.hpp"
#include "room_draft.hpp"
#include "room_keys.hpp"

namespace qs::formats {

namespace {

/// False if the text is no room of a version that is known.
bool read_keys(const std::optional<Json>& json, RoomDraft& room) {
  Object keys = Field(room.source, json ? &*json : nullptr, "a room").object();
  room.plan.name = printable(room.source.path().stem().string());
  if (!keys || !keys.check_version(room_version)) return false;
  std::string feel;
  for (const Key& key : room_keys(room.plan, feel)) read_key(keys, key, room);
  keys.warn_of_unknown_keys();
  return true;
}

}  // namespace

LoadedRoom read_room(Source source, const DataFolder& data, Purpose purpose) {
  const std::optional<Json> json = parse_json(source);
  RoomDraft room{source, data};
  const bool is_read = read_keys(json, room);
  const bool has_sound_text = !source.failed();
  const bool is_walled_off = is_read && report_problems(room, purpose);
  return {source.result(room.plan),
          room.feel_file,
          is_walled_off ? std::optional(room.plan) : std::nullopt,
          room.at_par,
          has_sound_text && source.failed() && room.plan.tiles.columns() > 0 ? std::optional(showable(room.plan))
                                                                             : std::nullopt,
          std::move(room.flaws)};
}

Sketch sketch_room(Source source, const DataFolder& data) {
  RoomDraft room{source, data};
  const bool has_tiles = read_keys(parse_json(source), room) && room.plan.tiles.columns() > 0;
  return {has_tiles ? std::optional(showable(std::move(room.plan))) : std::nullopt, source.diagnostics()};
}

LoadedRoom load_room(const std::filesystem::path& path, const DataFolder& data, Purpose purpose) {
  return read_room(Source::open(path), data, purpose);
}

std::optional<world::Plan> skim_room(const std::filesystem::path& path, const DataFolder& data) {
  Source source = Source::open(path);
  RoomDraft room{source, data};
  return read_keys(parse_json(source), room) && !source.failed() ? std::optional(std::move(room.plan)) : std::nullopt;
}

}  // namespace qs::formats
