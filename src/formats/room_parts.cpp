#include <algorithm>

#include "room_draft.hpp"

namespace qs::formats {
namespace {

std::vector<PartReader> part_readers() {
  std::vector<PartReader> readers{moth_reader(), popup_reader(), zipper_track_reader(), sign_reader()};
  for (std::size_t type = 0; type < world::zone_names.size(); ++type) {
    readers.push_back(zone_reader(static_cast<world::ZoneType>(type)));
  }
  return readers;
}

}  // namespace

std::vector<PartSpec> part_specs() {
  std::vector<PartSpec> specs;
  for (const PartReader& reader : part_readers()) specs.push_back(reader.spec);
  return specs;
}

void read_parts(const Field& field, RoomDraft& room) {
  const std::vector<PartReader> readers = part_readers();
  std::vector<std::string_view> types(readers.size());
  std::ranges::transform(readers, types.begin(), [](const PartReader& reader) { return reader.spec.type; });

  for (const Field& entry : field.items(0, world::max_parts)) {
    Object keys = Field(room.source, &entry.json(), "this part").object();
    const Field type = keys.require("type");
    const auto chosen = type ? Field(room.source, &type.json(), "part").choice(types) : std::nullopt;
    if (!chosen) continue;
    readers[*chosen].read(keys, room);
    keys.warn_of_unknown_keys();
  }
}

}  // namespace qs::formats
