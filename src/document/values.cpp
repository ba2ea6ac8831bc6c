#include "quarterstitch/document/values.hpp"

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/base/unicode.hpp"
#include "quarterstitch/physics/gravity.hpp"

namespace qs::document {
namespace {

using formats::ValueKind;

/// Empty unless it is a list of that many.
std::vector<double> numbers_in(const Json& list, std::size_t count) {
  constexpr double largest = 1e6;
  std::vector<double> numbers;
  if (list.kind != Json::Kind::list || list.children.size() != count) return numbers;
  for (const Json& item : list.children) {
    const std::optional<double> number = item.kind == Json::Kind::number ? item.number : parse_number(item.string);
    if (!number || std::abs(*number) > largest) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace

const Json* member_of(const Json& object, std::string_view key) {
  const Json* found = nullptr;
  for (const Json& member : object.children) {
    if (!is_same_word(member.key, key)) continue;
    if (found == nullptr || found->kind == Json::Kind::null) found = &member;
  }
  return found;
}

const Json& value_in(const Json& object, const formats::KeyFacts& key) {
  const Json* const written = member_of(object, key.name);
  return written != nullptr && written->kind != Json::Kind::null ? *written : key.usual;
}

const formats::PartFacts* facts_of(const Json& part) {
  const Json* const type = member_of(part, "type");
  for (const formats::PartFacts& facts : formats::part_facts()) {
    if (type != nullptr && is_same_word(type->string, facts.type)) return &facts;
  }
  return nullptr;
}

bool are_alike(const Json* a, const Json* b) {
  const auto text_of = [](const Json* value) { return value != nullptr ? json_line(*value) : json_line(Json{}); };
  return text_of(a) == text_of(b);
}

std::vector<std::optional<world::Tile>> tiles_in(std::string_view row) {
  std::vector<std::optional<world::Tile>> tiles;
  for (; !row.empty(); row.remove_prefix(first_character(row).size)) {
    tiles.push_back(is_special_space(first_character(row).code) ? world::Tile::air : world::tile_for(row.front()));
  }
  return tiles;
}

std::vector<std::string> rows_of(const world::Grid<world::Tile>& tiles) {
  std::vector<std::string> rows(tiles.rows());
  tiles.for_each([&](world::Cell cell, world::Tile tile) { rows[cell.row] += kind_of(tile).symbol; });
  return rows;
}

std::vector<world::Area> places_in(const Json& value, ValueKind kind) {
  std::vector<world::Area> places;
  for (const Json& item : kind == ValueKind::cells ? std::span(value.children) : std::span(&value, 1)) {
    std::vector<double> numbers = numbers_in(item, kind == ValueKind::area ? 4 : 2);
    if (numbers.empty()) return {};
    numbers.resize(4, 1);
    const auto whole = [&](std::size_t index) { return static_cast<int>(numbers[index]); };
    if (whole(2) < 1 || whole(3) < 1) return {};
    places.push_back({whole(0), whole(1), whole(2), whole(3)});
  }
  return places;
}

Json json_of(std::span<const world::Area> places, ValueKind kind) {
  Json list = Json::list();
  for (const auto& [column, row, width, height] : places) {
    list.add(kind == ValueKind::area ? Json::of_numbers({1.0 * column, 1.0 * row, 1.0 * width, 1.0 * height})
                                     : Json::of_numbers({1.0 * column, 1.0 * row}));
  }
  return kind == ValueKind::cells ? list : list.children.at(0);
}

std::optional<world::Vec2> vector_in(const Json& value, ValueKind kind) {
  if (kind == ValueKind::vector) {
    const std::vector<double> numbers = numbers_in(value, 2);
    return numbers.empty() ? std::nullopt : std::optional(world::Vec2{numbers[0], numbers[1]});
  }
  for (const world::Vec2 direction : physics::directions) {
    if (kind == ValueKind::direction && is_same_word(value.string, physics::direction_name(direction)))
      return direction;
  }
  return std::nullopt;
}

Json json_of(world::Vec2 vector, ValueKind kind) {
  if (kind == ValueKind::direction) return Json::of_string(physics::direction_name(vector));
  return Json::of_numbers({vector.x + 0.0, vector.y + 0.0});  // The sums turn -0 into 0.
}

}  // namespace qs::document
