#include "room_draft.hpp"

namespace qs::formats {
namespace {

/// The items of a list that must have the given shape, such as "[x, y]". Empty if it is absent or wrong.
std::vector<Field> tuple_items(const Field& field, std::size_t size, const std::string& shape) {
  if (field.is(Json::Kind::list) && field.json().children.size() == size) return field.items();
  if (field) field.reject(shape);
  return {};
}

std::optional<world::Cell> read_cell(const Field& column_field, const Field& row_field) {
  const std::optional<int> column = column_field.integer();
  const std::optional<int> row = row_field.integer();
  return column && row ? std::optional(world::Cell{*column, *row}) : std::nullopt;
}

bool is_on_grid(world::Cell cell, const Field& field, const std::string& subject, const RoomDraft& room) {
  const world::Grid<world::Tile>& tiles = room.plan.tiles;
  if (tiles.contains(cell)) return true;
  if (!room.has_tiles()) return false;  // That has its own error.
  field.error(subject + " off the grid, which runs from [0, 0] to " +
              cell_text({tiles.columns() - 1, tiles.rows() - 1}));
  return false;
}

}  // namespace

std::string cell_text(world::Cell cell) {
  return '[' + std::to_string(cell.column) + ", " + std::to_string(cell.row) + ']';
}

Field field_for(Object& keys, const KeySpec& spec) {
  return spec.required ? keys.require(spec.name) : keys.get(spec.name);
}

void read_number(Object& keys, const KeySpec& spec, double& number) {
  number = field_for(keys, spec).number(spec.range).value_or(number);
}

std::optional<world::Vec2> read_direction(const Field& field) {
  const std::optional<std::size_t> chosen = field.choice(physics::direction_names);
  return chosen ? std::optional(physics::directions[*chosen]) : std::nullopt;
}

std::optional<world::Cell> read_point(const Field& field, const RoomDraft& room) {
  const std::vector<Field> items = tuple_items(field, 2, "[column, row]");
  const std::optional<world::Cell> cell = items.empty() ? std::nullopt : read_cell(items[0], items[1]);
  return cell && is_on_grid(*cell, field, cell_text(*cell) + " is", room) ? cell : std::nullopt;
}

std::optional<world::Area> read_area(const Field& field, const RoomDraft& room) {
  const std::vector<Field> items = tuple_items(field, 4, "[column, row, width, height]");
  if (items.empty()) return std::nullopt;
  const auto read_side = [&](const Field& item, const std::string& side) {
    return Field(room.source, &item.json(), "the " + side + " of " + field.name()).integer({1, world::max_room_side});
  };
  const std::optional<world::Cell> first = read_cell(items[0], items[1]);
  const std::optional<int> width = read_side(items[2], "width");
  const std::optional<int> height = read_side(items[3], "height");
  if (!first || !is_on_grid(*first, field, cell_text(*first) + " is", room) || !width || !height) return std::nullopt;

  const world::Cell last{first->column + *width - 1, first->row + *height - 1};
  if (!is_on_grid(last, field, "this area ends at " + cell_text(last) + ",", room)) return std::nullopt;
  return world::Area{first->column, first->row, *width, *height};
}

std::optional<world::Vec2> read_vector(const Field& field, Range range) {
  const std::vector<Field> items = tuple_items(field, 2, "[x, y]");
  if (items.empty()) return std::nullopt;
  const std::optional<double> x = items[0].number(range);
  const std::optional<double> y = items[1].number(range);
  return x && y ? std::optional(world::Vec2{*x, *y}) : std::nullopt;
}

}  // namespace qs::formats
