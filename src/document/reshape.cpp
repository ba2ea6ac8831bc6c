#include "quarterstitch/document/reshape.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "quarterstitch/physics/stick.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/parts/seam.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::document {
namespace {

using formats::ValueKind;
using world::Area;
using world::Cell;
using world::Tile;
using world::Vec2;
using Tiles = world::Grid<Tile>;

Vec2 quarter_turned(Vec2 vector) { return {-vector.y, vector.x}; }
Vec2 flipped(Vec2 vector) { return {-vector.x, vector.y}; }

void put_member(Json& object, std::string_view key, Json value) {
  const Json* const old = member_of(object, key);
  if (old == nullptr) return static_cast<void>(object.add(key, std::move(value)));
  value.key = old->key;
  object.children[old - object.children.data()] = std::move(value);
}

/// What a vector or a direction becomes, if that is anything else.
std::optional<Json> turned_value(const Json& object, const formats::KeyFacts& key, const Mapping& mapping) {
  const std::optional<Vec2> vector = vector_in(value_in(object, key), key.kind);
  if (!vector || mapping.vector == nullptr || mapping.vector(*vector) == *vector) return std::nullopt;
  return json_of(mapping.vector(*vector), key.kind);
}

std::vector<std::string> carry_along(Document& room, const Mapping& mapping) {
  for (const formats::KeyFacts& key : formats::room_key_facts()) {
    if (const std::optional<Json> value = turned_value(room.root(), key, mapping)) room.set_key(key.name, *value);
  }
  std::vector<std::string> lost;
  for (std::size_t part = room.parts().size(); part-- > 0;) {
    if (const std::optional<Json> moved = carried(room.parts()[part], mapping)) {
      update_part(room, part, *moved);
    } else {
      lost.emplace_back(facts_of(room.parts()[part])->type);
      room.remove_part(part);
    }
  }
  return lost;
}

/// `span` maps an area's first line and its count of lines.
Mapping along(Axis axis, std::function<void(int&, int&, ValueKind)> span) {
  return {[axis, span = std::move(span)](Area area, ValueKind kind) {
    axis == Axis::columns ? span(area.column, area.width, kind) : span(area.row, area.height, kind);
    return lines_in(area, axis) > 0 ? std::optional(area) : std::nullopt;
  }};
}

/// What goes in a new cell between two others.
Tile filling_between(Tile before, Tile after) {
  const bool runs_on =
      is_needles(before) || is_seam(before) || before == Tile::cloth || before == Tile::gate || before == Tile::patch;
  return before == after && runs_on ? before : Tile::air;
}

Tile turned_tile(Tile tile, const Mapping& mapping) {
  if (is_needles(tile)) return world::needles_pointing(mapping.vector(needles_direction(tile)));
  if (!is_seam(tile) || mapping.vector(physics::down).x == 0) return tile;
  return tile == Tile::side_seam ? Tile::upright_seam : Tile::side_seam;
}

/// For a mapping that takes every cell to one of `after`.
void turn_room(Document& room, Tiles after, const Mapping& mapping) {
  const Tiles before = room.tiles().value();
  before.for_each([&](Cell cell, Tile tile) {
    after[corner_of(*mapping.place(world::area_of(cell), ValueKind::cell))] = turned_tile(tile, mapping);
  });
  Json rows = Json::list();
  for (const std::string& row : rows_of(after)) rows.add(Json::of_string(row));
  room.in_one_step([&] {
    room.set_key("tiles", rows);
    carry_along(room, mapping);
  });
}

}  // namespace

std::optional<Json> carried(Json part, const Mapping& mapping) {
  const formats::PartFacts* const facts = facts_of(part);
  if (facts == nullptr) return part;
  for (const formats::KeyFacts& key : facts->keys) {
    if (const std::optional<Json> value = turned_value(part, key, mapping)) put_member(part, key.name, *value);
    if (!key.is_a_place()) continue;
    const std::vector<Area> before = places_in(value_in(part, key), key.kind);
    std::vector<Area> after;
    for (const Area& area : before) {
      const std::optional<Area> moved = mapping.place(area, key.kind);
      if (!moved) return std::nullopt;
      after.push_back(*moved);
    }
    if (after != before) put_member(part, key.name, json_of(after, key.kind));
  }
  return part;
}

void update_part(Document& room, std::size_t part, const Json& value) {
  room.in_one_step([&] {
    for (const Json& member : value.children) {
      if (!are_alike(member_of(room.parts()[part], member.key), member_of(value, member.key)))
        room.set_part_key(part, member.key, member);
    }
  });
}

void insert_lines(Document& room, Axis axis, int at, int count) {
  const Tiles tiles = room.tiles().value();
  const bool is_column = axis == Axis::columns;
  const auto tile_in = [&](int line, int across) {
    return tiles[nearest_in(tiles.area(), is_column ? Cell{line, across} : Cell{across, line})];
  };
  std::string line;
  for (int across = 0; across < (is_column ? tiles.rows() : tiles.columns()); ++across)
    line += kind_of(filling_between(tile_in(at - 1, across), tile_in(at, across))).symbol;
  room.in_one_step([&] {
    if (is_column) {
      std::vector<std::string> texts;
      for (const char symbol : line) texts.emplace_back(count, symbol);
      room.splice_columns(at, 0, texts);
    } else {
      room.insert_items(*member_of(room.root(), "tiles"), at, std::vector(count, Json::of_string(line)));
    }
    carry_along(room, along(axis, [&](int& first, int& lines, ValueKind /*kind*/) {
                  if (first < at && first + lines > at) lines += count;
                  if (first >= at) first += count;
                }));
  });
}

std::vector<std::string> delete_lines(Document& room, Axis axis, int at, int count) {
  const Area grid = room.tiles().value().area();
  const auto after = [&](int line) { return line - std::clamp(line - at, 0, count); };
  std::vector<std::string> lost;
  room.in_one_step([&] {
    if (axis == Axis::columns) {
      room.splice_columns(at, count, std::vector<std::string>(grid.height));
    } else {
      room.remove_items(*member_of(room.root(), "tiles"), at, count);
    }
    lost = carry_along(room, along(axis, [&](int& first, int& lines, ValueKind kind) {
                         if (kind == ValueKind::area) lines = after(first + lines) - after(first);
                         first = std::min(after(first), lines_in(grid, axis) - count - 1);
                       }));
  });
  return lost;
}

void mirror(Document& room) {
  const Area grid = room.tiles().value().area();
  const auto place = [&](Area area, ValueKind /*kind*/) {
    return Area{grid.width - area.column - area.width, area.row, area.width, area.height};
  };
  turn_room(room, {grid.width, grid.height}, {place, flipped});
}

void rotate(Document& room) {
  const Area grid = room.tiles().value().area();
  const auto place = [&](Area area, ValueKind /*kind*/) {
    return Area{grid.height - area.row - area.height, area.column, area.height, area.width};
  };
  turn_room(room, {grid.height, grid.width}, {place, quarter_turned});
}

world::Route rotated(const world::Route& route, const world::Room& before) {
  using world::Key;
  world::Route turned;
  const world::State end = replay(before, route, default_end(route), [&](const world::State& state, world::Events) {
    world::Keys keys = keys_at(route, state.clock - 1);
    const int axis = run_axis(stick_of(keys), state.runner.gravity);
    const Vec2 way = physics::tangent(quarter_turned(state.runner.gravity)) * axis;
    keys.set(Key::left, way.x < 0);
    keys.set(Key::right, way.x > 0);
    keys.set(Key::up, way.y < 0);
    keys.set(Key::down, way.y > 0);
    record(turned, state.clock - 1, keys);
  });
  return lasting_until(turned, end.clock);
}

}  // namespace qs::document
