#include "quarterstitch/formats/room_schema.hpp"

#include <fmt/core.h>

#include <array>

#include "parts/parts.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "room_keys.hpp"

namespace qs::formats {

namespace {

Json texts_json(std::span<const std::string_view> texts) {
  Json list = Json::list();
  for (const std::string_view text : texts) list.add(Json::of_string(text));
  return list;
}

Json described_as(std::string_view description) {
  return Json::object().add("description", Json::of_string(description));
}

Json& add_type(Json& schema, std::string_view type) { return schema.add("type", Json::of_string(type)); }

Json number_schema(Json schema, std::string_view type, Range range) {
  return add_type(schema, type).add("minimum", Json::of_number(range.min)).add("maximum", Json::of_number(range.max));
}

Json list_schema(Json schema, Range length, Json items) {
  add_type(schema, "array");
  if (length.min > 0) schema.add("minItems", Json::of_number(length.min));
  return schema.add("maxItems", Json::of_number(length.max)).add("items", std::move(items));
}

Json reference(Json schema, std::string_view name) {
  return schema.add("$ref", Json::of_string(fmt::format("#/definitions/{}", name)));
}

Json parts_schema();

/// Adds what a kind of slot may hold to a key's description.
struct SlotSchema {
  Json schema;
  Range range;

  Json operator()(std::string* /*text*/) {
    add_type(schema, "string");
    return range.max < Range{}.max ? schema.add("maxLength", Json::of_number(range.max)) : schema;
  }
  Json operator()(double* /*number*/) { return number_schema(schema, "number", range); }
  Json operator()(std::optional<double>* /*number*/) { return number_schema(schema, "number", range); }
  Json operator()(std::optional<int>* /*number*/) { return number_schema(schema, "integer", range); }
  Json operator()(Direction /*direction*/) { return reference(schema, "direction"); }
  Json operator()(world::Vec2* /*vector*/) { return reference(schema, "vector"); }
  Json operator()(world::Cell* /*cell*/) { return reference(schema, "point"); }
  Json operator()(world::Area* /*area*/) { return reference(schema, "area"); }
  Json operator()(std::vector<world::Cell>* /*cells*/) {
    return list_schema(schema, range, reference(Json::object(), "point"));
  }
  Json operator()(world::Plan* /*plan*/) { return list_schema(schema, {0, world::max_parts}, parts_schema()); }

  Json operator()(world::Grid<world::Tile>* /*tiles*/) {
    std::string symbols;
    std::string legend;
    for (const world::TileKind& kind : world::tile_kinds) {
      symbols += kind.symbol;
      legend += fmt::format("{} {}, ", kind.symbol, kind.name);
    }
    std::string& description = schema.children.front().string;
    description = fmt::format("{} The tiles: {}and a space is air.", description, legend);
    Json row = SlotSchema{Json::object(), {0, world::max_room_side}}(static_cast<std::string*>(nullptr));
    return list_schema(schema, {1, world::max_room_side},
                       row.add("pattern", Json::of_string(fmt::format("^[ {}]+$", symbols))));
  }
};

/// `keys` are those of a new plan or part. `properties` and `required` have what goes before them.
Json object_schema(Json schema, const std::vector<Key>& keys, Json properties, Json required) {
  for (const Key& key : keys) {
    Json property = std::visit(SlotSchema{described_as(key.description), key.range}, key.slot);
    if (key.may_be_object)
      property.children.at(1) =
          Json::object().add("type", texts_json(std::array<std::string_view, 2>{"string", "object"})).children.front();
    if (key.need == Need::required) {
      required.add(Json::of_string(key.name));
    } else if (Json usual = value_of(key); usual.kind != Json::Kind::null) {
      property.add("default", std::move(usual));
    }
    if (!key.examples.empty()) property.add("examples", texts_json(key.examples));
    properties.add(key.name, std::move(property));
  }
  return add_type(schema, "object")
      .add("required", std::move(required))
      .add("additionalProperties", Json::of_bool(false))
      .add("properties", std::move(properties));
}

Json parts_schema() {
  Json choices = Json::list();
  for_each_part_type([&](const PartFormat& /*format*/, const PartEntry& entry) {
    const Json own_type = described_as(entry.description).add("const", Json::of_string(entry.type));
    choices.add(object_schema(described_as(entry.description), entry.keys, Json::object().add("type", own_type),
                              Json::list().add(Json::of_string("type"))));
  });
  return Json::object().add("oneOf", choices);
}

Json definitions() {
  const Json place = number_schema(Json::object(), "integer", {0, world::max_room_side - 1});
  const Json side = number_schema(Json::object(), "integer", {1, world::max_room_side});
  return Json::object()
      .add("direction", Json::object().add("enum", texts_json(physics::direction_names)))
      .add("point", list_schema(Json::object(), {2, 2}, place))
      .add("area", list_schema(Json::object(), {4, 4}, Json::list().add(place).add(place).add(side).add(side)))
      .add("vector", list_schema(Json::object(), {2, 2}, number_schema(Json::object(), "number", vector_range)));
}

}  // namespace

std::string room_schema() {
  Json head = Json::object();
  head.add("$schema", Json::of_string("http://json-schema.org/draft-07/schema#"))
      .add("$comment", Json::of_string("Made by tools/make-schema.sh. Do not edit."))
      .add("title", Json::of_string("Quarterstitch room"))
      .add("description",
           Json::of_string(
               "The tidy form of a room. 'quarterstitch check' accepts more spellings, and finds more mistakes."))
      .add("allowComments", Json::of_bool(true))
      .add("allowTrailingCommas", Json::of_bool(true));
  Json first = Json::object();
  first.add("$schema", described_as("The path of this file, for editors.").add("type", Json::of_string("string")))
      .add("version", number_schema(described_as("The format's version."), "integer", {1, room_version})
                          .add("default", Json::of_number(room_version)));

  world::Plan fresh;
  std::string feel(default_feel);
  return write_json(object_schema(head, room_keys(fresh, feel), first, Json::list()).add("definitions", definitions()),
                    Layout::compact);
}

}  // namespace qs::formats
