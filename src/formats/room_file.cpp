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
  std::optional<world::Plan> walled_off;
  if (read_keys(json, room) && report_problems(room, purpose)) walled_off = room.plan;
  return {source.result(std::move(room.plan)), room.feel_file, std::move(walled_off), room.at_par};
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
