#include <fmt/core.h>

#include "room_draft.hpp"
#include "room_keys.hpp"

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

std::optional<world::Cell> read_point(const Field& field) {
  const std::vector<Field> items = tuple_items(field, 2, "[column, row]");
  return items.empty() ? std::nullopt : read_cell(items[0], items[1]);
}

/// The usual way to read each kind of slot.
struct SlotReader {
  const Field& field;
  Range range;
  RoomDraft& room;

  void operator()(std::string* text) const { *text = field.text().value_or(*text); }
  void operator()(double* number) const { *number = field.number(range).value_or(*number); }
  void operator()(std::optional<double>* number) const { *number = field.number(range); }
  void operator()(std::optional<int>* number) const { *number = field.integer(range); }
  void operator()(world::Cell* cell) const { *cell = read_point(field).value_or(*cell); }
  void operator()(world::Grid<world::Tile>* /*tiles*/) const { read_tiles(field, room); }
  void operator()(world::Plan* /*plan*/) const { read_parts(field, room); }

  void operator()(Direction direction) const {
    if (const auto chosen = field.choice(physics::direction_names)) *direction.value = physics::directions[*chosen];
  }

  void operator()(world::Vec2* vector) const {
    const std::vector<Field> items = tuple_items(field, 2, "[x, y]");
    if (!items.empty())
      *vector = {items[0].number(vector_range).value_or(0), items[1].number(vector_range).value_or(0)};
  }

  void operator()(world::Area* area) const {
    const std::vector<Field> items = tuple_items(field, 4, "[column, row, width, height]");
    if (items.empty()) return;
    const auto side = [&](const Field& item, std::string name) {
      return Field(room.source, &item.json(), std::move(name)).integer({1, world::max_room_side}).value_or(1);
    };
    const int width = side(items[2], fmt::format("the width of {}", field.name()));
    const int height = side(items[3], fmt::format("the height of {}", field.name()));
    if (const auto first = read_cell(items[0], items[1])) *area = {first->column, first->row, width, height};
  }

  void operator()(std::vector<world::Cell>* cells) const {
    for (const Field& item : field.items(static_cast<std::size_t>(range.min), static_cast<std::size_t>(range.max))) {
      cells->push_back(read_point(item).value_or(world::Cell{}));
    }
  }
};

}  // namespace

Field read_key(Object& object, const Key& key, RoomDraft& room) {
  Field field = key.need == Need::required ? object.require(key.name) : object.get(key.name);
  if (key.read != nullptr) {
    key.read(field, key, room);
  } else {
    std::visit(SlotReader{field, key.range, room}, key.slot);
  }
  return field;
}

}  // namespace qs::formats
