#include <fmt/core.h>

#include "parts/parts.hpp"
#include "room_draft.hpp"

namespace qs::formats {

namespace {

/// Those of one kind, so far.
struct PartsRead {
  int count = 0;
  std::size_t first = 0;  ///< Its place in the source.
};

void read_part(Object& keys, const PartFormat& format, std::size_t type, PartsRead& read, RoomDraft& room) {
  const bool is_extra = format.is_single && read.count > 0;
  if (is_extra) {
    keys.error(fmt::format("a room has only one {}, and there is one already on line {}", format.types[type],
                           room.source.line_at(read.first)));
  }
  if (read.count == 0) read.first = keys.offset();

  world::Plan unwanted;
  world::Plan& plan = is_extra ? unwanted : room.plan;
  const int errors_before = room.source.error_count();
  format.add(plan, type);
  for (const Key& key : format.entry(plan, read.count).keys) {
    const Field field = read_key(keys, key, room);
    if (field) room.members[{&format.rules, read.count, key.name}] = &field.json();
  }
  room.has_faulty_part = room.has_faulty_part || room.source.error_count() > errors_before;
  ++read.count;
  keys.warn_of_unknown_keys();
}

}  // namespace

void read_parts(const Field& field, RoomDraft& room) {
  std::vector<PartFormat> formats;
  std::vector<std::string_view> types;
  for (const auto format : part_formats) {
    formats.push_back(format());
    types.insert(types.end(), formats.back().types.begin(), formats.back().types.end());
  }

  std::vector<PartsRead> read(formats.size());
  for (const Field& entry : field.items(0, world::max_parts)) {
    Object keys = Field(room.source, &entry.json(), "this part").object();
    const Field type = keys.require("type");
    std::optional<std::size_t> chosen = type ? Field(room.source, &type.json(), "part").choice(types) : std::nullopt;
    if (!chosen) continue;
    std::size_t kind = 0;
    while (*chosen >= formats[kind].types.size()) *chosen -= formats[kind++].types.size();
    read_part(keys, formats[kind], *chosen, read[kind], room);
  }
}

}  // namespace qs::formats
