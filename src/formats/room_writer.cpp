#include "quarterstitch/formats/room_writer.hpp"

#include <algorithm>
#include <stdexcept>

#include "parts/parts.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/physics/feels.hpp"
#include "room_keys.hpp"

namespace qs::formats {

namespace {

struct SlotWriter {
  Json operator()(const std::string* text) const { return text->empty() ? Json{} : Json::of_string(*text); }
  Json operator()(const double* number) const { return Json::of_number(*number); }
  Json operator()(Direction direction) const { return Json::of_string(physics::direction_name(*direction.value)); }
  Json operator()(const world::Vec2* vector) const { return Json::of_numbers({vector->x, vector->y}); }
  Json operator()(const world::Cell* cell) const { return Json::of_numbers({1.0 * cell->column, 1.0 * cell->row}); }
  Json operator()(const world::Area* area) const {
    return Json::of_numbers({1.0 * area->column, 1.0 * area->row, 1.0 * area->width, 1.0 * area->height});
  }

  template <class Number>
  Json operator()(const std::optional<Number>* number) const {
    return *number ? Json::of_number(**number) : Json{};
  }

  Json operator()(const std::vector<world::Cell>* cells) const {
    Json list = Json::list();
    for (const world::Cell& cell : *cells) list.add((*this)(&cell));
    return list;
  }

  Json operator()(const world::Grid<world::Tile>* tiles) const {
    Json rows = Json::list();
    tiles->for_each([&](world::Cell cell, world::Tile tile) {
      if (cell.column == 0) rows.add(Json::of_string(""));
      rows.children.back().string += kind_of(tile).symbol;
    });
    return rows;
  }

  Json operator()(const world::Plan* plan) const {
    Json list = Json::list();
    list.children = part_items(*plan);
    return list.children.empty() ? Json{} : list;
  }
};

/// `defaults` are the same keys, of a new plan or part.
void write_keys(Json& object, const std::vector<Key>& keys, const std::vector<Key>& defaults) {
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Key& key = keys[index];
    Json value = value_of(key);
    if (key.need == Need::optional && json_line(value) == json_line(value_of(defaults[index]))) continue;
    object.add(key.name, value.kind == Json::Kind::null ? Json::of_string("") : std::move(value));
  }
}

std::string name_of_feel(const physics::Feel& feel) {
  constexpr std::array<physics::Feel (*)(), ready_made_names.size()> ready_made{physics::parabola, physics::classic,
                                                                                physics::classic_pal};
  for (std::size_t index = 0; index < ready_made.size(); ++index) {
    if (ready_made[index]() == feel) return std::string(ready_made_names[index]);
  }
  throw std::invalid_argument("a room's feel needs a name or a file");
}

}  // namespace

Json value_of(const Key& key) { return std::visit(SlotWriter{}, key.slot); }

std::vector<Json> part_items(world::Plan plan) {
  std::vector<Json> items;
  for (const auto make_format : part_formats) {
    const PartFormat format = make_format();
    for (int index = 0; index < format.rules.count(plan); ++index) {
      const PartEntry entry = format.entry(plan, index);
      world::Plan fresh;
      format.add(fresh, std::ranges::find(format.types, entry.type) - format.types.begin());
      write_keys(items.emplace_back(Json::object()).add("type", Json::of_string(entry.type)), entry.keys,
                 format.entry(fresh, 0).keys);
    }
  }
  return items;
}

std::string write_room(world::Plan plan, RoomHeader header) {
  if (header.feel.empty()) header.feel = name_of_feel(plan.feel);
  Json room = Json::object();
  if (!header.schema.empty()) room.add("$schema", Json::of_string(header.schema));
  room.add("version", Json::of_number(room_version));

  world::Plan fresh;
  std::string usual_feel(default_feel);
  write_keys(room, room_keys(plan, header.feel), room_keys(fresh, usual_feel));
  return write_json(room, Layout::compact);
}

}  // namespace qs::formats
