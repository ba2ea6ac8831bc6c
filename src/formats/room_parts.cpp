#include <algorithm>

#include "room_draft.hpp"

namespace qs::formats {
namespace {

std::vector<PartReader> part_readers() { return {sign_reader()}; }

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

Field field_for(Object& keys, const KeySpec& spec) {
  return spec.required ? keys.require(spec.name) : keys.get(spec.name);
}

std::optional<world::Vec2> read_direction(const Field& field) {
  const std::optional<std::size_t> chosen = field.choice(physics::direction_names);
  return chosen ? std::optional(physics::directions[*chosen]) : std::nullopt;
}

std::string cell_text(world::Cell cell) {
  return '[' + std::to_string(cell.column) + ", " + std::to_string(cell.row) + ']';
}

std::optional<world::Cell> read_point(const Field& field, const RoomDraft& room) {
  if (!field) return std::nullopt;
  if (!field.is(Json::Kind::list) || field.json().children.size() != 2) {
    field.reject("[column, row]");
    return std::nullopt;
  }
  const std::vector<Field> pair = field.items();
  const std::optional<int> column = pair[0].integer();
  const std::optional<int> row = pair[1].integer();
  if (!column || !row) return std::nullopt;

  const world::Cell cell{*column, *row};
  const world::Grid<world::Tile>& tiles = room.plan.tiles;
  if (tiles.contains(cell) || !room.has_tiles()) return cell;
  field.error(cell_text(cell) + " is off the grid, which runs from [0, 0] to " +
              cell_text({tiles.columns() - 1, tiles.rows() - 1}));
  return std::nullopt;
}

}  // namespace qs::formats
