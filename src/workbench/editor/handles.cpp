#include "editor/handles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "quarterstitch/document/values.hpp"

namespace qs::workbench {
namespace {

using document::json_of;
using formats::Json;
using formats::ValueKind;
using world::Vec2;

constexpr double usual_reach = 3;  // Cells: of a flight or a trigger that was not drawn out.

std::vector<Area> places_of(const document::Document& room, std::size_t part, const formats::KeyFacts& key) {
  return document::places_in(document::value_in(room.parts()[part], key), key.kind);
}

Area area_within(const Area& grid, Cell a, Cell b) {
  return world::area_between(nearest_in(grid, a), nearest_in(grid, b));
}

Json new_part(const world::Plan& plan, const formats::PartFacts& facts, Cell from, Cell to) {
  const Area grid = plan.tiles.area();
  const std::vector<Vec2> facings = facings_at(plan.tiles, from, plan.gravity);
  const Vec2 points = facings.empty() ? -plan.gravity : facings.front();
  const bool has_one_place = std::ranges::count_if(facts.keys, &formats::KeyFacts::is_a_place) == 1;
  const auto place_for = [&](const formats::KeyFacts& key) {
    const bool is_first = &key == &facts.keys.front();
    if (key.kind != ValueKind::area) {
      const Cell end = from == to && !has_one_place ? nearest_in(grid, neighbour(from, points * usual_reach)) : to;
      return world::area_of(is_first && !has_one_place ? from : end);
    }
    const Area drawn = world::area_between(from, to);
    if (is_first && (from != to || !has_one_place)) return drawn;
    // A zone from one click, or a trigger: a cell more all round, and further the way that the part points.
    const Vec2 beyond = is_first ? Vec2{} : points * (usual_reach - 1);
    const Vec2 margin = is_first ? Vec2{1, 1} : Vec2{std::abs(points.y), std::abs(points.x)};
    return area_within(
        grid, neighbour(corner_of(drawn), Vec2{std::min(beyond.x, 0.0), std::min(beyond.y, 0.0)} - margin),
        neighbour(far_corner_of(drawn), Vec2{std::max(beyond.x, 0.0), std::max(beyond.y, 0.0)} + margin));
  };
  Json part = Json::object().add("type", Json::of_string(facts.type));
  for (const formats::KeyFacts& key : facts.keys) {
    if (key.is_a_place()) part.add(key.name, json_of(std::array{place_for(key)}, key.kind));
    if (key.kind == ValueKind::direction && document::vector_in(key.usual, key.kind) != points)
      part.add(key.name, json_of(points, key.kind));
    if (key.kind == ValueKind::text && key.is_required) part.add(key.name, Json::of_string("Hello"));
  }
  return part;
}

}  // namespace

std::vector<Handle> handles_of(const document::Document& room) {
  std::vector<Handle> handles;
  for (std::size_t part = 0; part < room.parts().size(); ++part) {
    const formats::PartFacts* const facts = document::facts_of(room.parts()[part]);
    if (facts == nullptr) continue;
    for (const formats::KeyFacts& key : facts->keys) {
      std::size_t item = 0;
      for (const Area& area : key.is_a_place() ? places_of(room, part, key) : std::vector<Area>{}) {
        handles.push_back(
            {part, facts, &key, item++, area, {area.column + area.width / 2, area.row + area.height / 2}});
        if (key.kind != ValueKind::area) continue;
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
          const Cell cell{corner.x < 0 ? area.column : far_corner_of(area).column,
                          corner.y < 0 ? area.row : far_corner_of(area).row};
          handles.push_back({part, facts, &key, 0, area, cell, corner});
        }
      }
    }
  }
  return handles;
}

std::optional<Handle> handle_at(std::span<const Handle> handles, Vec2 point, double reach,
                                std::optional<std::size_t> favoured) {
  const auto distance = [&](const Handle& handle) {
    return std::sqrt(dot(handle.point() - point, handle.point() - point));
  };
  const auto rank = [&](const Handle& handle) { return std::pair(handle.part != favoured, distance(handle)); };
  std::optional<Handle> best;
  for (const Handle& handle : handles) {
    const bool is_near = handle.cell == cell_at(point) || distance(handle) <= reach;
    if (is_near && (!best || rank(handle) < rank(*best))) best = handle;
  }
  return best;
}

void drag_handle(document::Document& room, const Handle& handle, Cell to, const Area& grid) {
  std::vector<Area> places = places_of(room, handle.part, *handle.key);
  Area& area = places.at(handle.item);
  if (handle.resizes()) {
    area = area_within(grid, to,
                       {handle.corner.x < 0 ? far_corner_of(area).column : area.column,
                        handle.corner.y < 0 ? far_corner_of(area).row : area.row});
  } else {
    area.column = std::max(0, std::min(area.column + to.column - handle.cell.column, grid.width - area.width));
    area.row = std::max(0, std::min(area.row + to.row - handle.cell.row, grid.height - area.height));
  }
  room.set_part_key(handle.part, handle.key->name, json_of(places, handle.key->kind));
}

void remove_at(document::Document& room, const Handle& handle) {
  const Json& value = document::value_in(room.parts()[handle.part], *handle.key);
  handle.key->kind == ValueKind::cells&& value.children.size() > 1 ? room.remove_items(value, handle.item)
                                                                   : room.remove_part(handle.part);
}

std::size_t place_part(document::Document& room, const world::Plan& plan, const formats::PartFacts& facts, Cell from,
                       Cell to) {
  const std::span<const Json> parts = room.parts();
  const auto place = static_cast<std::size_t>(
      (facts.is_single ? std::ranges::find(parts, &facts, document::facts_of) : parts.end()) - parts.begin());
  if (place == parts.size()) {
    room.add_part(new_part(plan, facts, from, to));
    return place;
  }
  const formats::KeyFacts& key = facts.keys.front();
  std::vector<Area> places = places_of(room, place, key);
  places.push_back(world::area_of(to));
  room.set_part_key(place, key.name, json_of(places, key.kind));
  return place;
}

}  // namespace qs::workbench
