#include <algorithm>
#include <map>
#include <set>

#include "formats/reading.hpp"
#include "quarterstitch/formats/room_schema.hpp"

namespace qs::test {
namespace {

using formats::Json;
using formats::KeySpec;
using formats::ValueType;
using Names = std::set<std::string>;

/// A null for a member that is not there.
Json at(const Json& object, std::string_view key) {
  const auto found = std::ranges::find(object.children, key, &Json::key);
  return found == object.children.end() ? Json{} : *found;
}

Names each(const Json& parent, std::string Json::*text) {
  Names names;
  for (const Json& child : parent.children) names.insert(child.*text);
  return names;
}

Json schema() {
  formats::Source source = formats::Source::open(shipped().levels() / "room.schema.json");
  return parse_json(source).value();
}

Json part_schemas() { return at(at(at(at(schema(), "properties"), "parts"), "items"), "oneOf"); }
std::string type_of(const Json& part) { return at(at(at(part, "properties"), "type"), "const").string; }

void expect_range(const Json& value, const char* min, const char* max, const KeySpec& key) {
  EXPECT_EQ(at(value, min).kind, Json::Kind::number);
  EXPECT_EQ(at(value, min).number, key.range.min);
  EXPECT_EQ(at(value, max).number, key.range.max);
}

void expect_same_key(const Json& value, const KeySpec& key) {
  const std::map<ValueType, std::string> types{{ValueType::text, "string"},
                                               {ValueType::number, "number"},
                                               {ValueType::integer, "integer"},
                                               {ValueType::direction, "#/definitions/direction"},
                                               {ValueType::point, "#/definitions/point"},
                                               {ValueType::area, "#/definitions/area"},
                                               {ValueType::vector, "#/definitions/vector"},
                                               {ValueType::points, "array"},
                                               {ValueType::rows, "array"},
                                               {ValueType::parts, "array"}};
  SCOPED_TRACE(key.name);
  EXPECT_EQ(at(value, "type").string + at(value, "$ref").string, types.at(key.type));
  EXPECT_NE(at(value, "description").string, "");
  if (key.type == ValueType::number || key.type == ValueType::integer) expect_range(value, "minimum", "maximum", key);
  if (key.type == ValueType::points) expect_range(value, "minItems", "maxItems", key);
  if (key.type == ValueType::vector) {
    expect_range(at(at(at(schema(), "definitions"), "vector"), "items"), "minimum", "maximum", key);
  }
}

void expect_same_keys(const Json& object, const std::vector<KeySpec>& keys, const Names& besides) {
  Names all = besides;
  Names required = besides;
  for (const KeySpec& key : keys) {
    all.emplace(key.name);
    if (key.required) required.emplace(key.name);
    expect_same_key(at(at(object, "properties"), key.name), key);
  }
  EXPECT_EQ(each(at(object, "properties"), &Json::key), all);
  EXPECT_EQ(each(at(object, "required"), &Json::string), required);
}

/// Members for an object, each followed by a comma.
std::string defaults_of(const Json& object) {
  std::string members;
  for (const Json& value : at(object, "properties").children) {
    const Json standard = at(value, "default");
    if (standard.kind != Json::Kind::null) members += '"' + value.key + "\": " + write_json(standard) + ',';
  }
  return members;
}

std::string required_of(const formats::PartSpec& part) {
  const std::map<ValueType, std::string> samples{{ValueType::text, "\"x\""},
                                                 {ValueType::point, "[2, 0]"},
                                                 {ValueType::points, "[[2, 0]]"},
                                                 {ValueType::area, "[2, 0, 1, 1]"}};
  std::string members = R"("type": ")" + std::string(part.type) + "\",";
  for (const KeySpec& key : part.keys) {
    if (key.required) members += '"' + std::string(key.name) + "\": " + samples.at(key.type) + ',';
  }
  return members;
}

void expect_same_room(const std::string& bare, const std::string& spelled_out) {
  EXPECT_TRUE(room_says(spelled_out, {}));
  EXPECT_TRUE(room_from(bare).value.value() == room_from(spelled_out).value);
}

TEST(Schema, HasTheRoomKeysThatTheReaderHasWithTheirRangesAndDefaults) {
  expect_same_keys(schema(), formats::room_keys(), {});
  expect_same_room(room_with(""), room_with(defaults_of(schema())));
}

TEST(Schema, HasThePartsThatTheReaderHasWithTheirRangesAndDefaults) {
  const std::vector<Json> described = part_schemas().children;
  ASSERT_EQ(described.size(), formats::part_specs().size());
  for (const formats::PartSpec& part : formats::part_specs()) {
    SCOPED_TRACE(part.type);
    const auto found = std::ranges::find(described, part.type, type_of);
    ASSERT_TRUE(found != described.end());
    expect_same_keys(*found, part.keys, {"type"});
    const std::string start = "\"parts\": [{" + required_of(part);
    expect_same_room(room_with(start + "}],"), room_with(start + defaults_of(*found) + "}],"));
  }
}

TEST(Schema, AllowsTheTilesDirectionsAndSizesThatTheReaderDoes) {
  const Json tiles = at(at(schema(), "properties"), "tiles");
  std::string symbols;
  for (const world::TileKind& kind : world::tile_kinds) symbols += kind.symbol;
  EXPECT_EQ(at(at(tiles, "items"), "pattern").string, "^[ " + symbols + "]+$");
  EXPECT_EQ(at(tiles, "maxItems").number, world::max_room_side);
  EXPECT_EQ(at(at(tiles, "items"), "maxLength").number, world::max_room_side);
  EXPECT_EQ(at(at(at(schema(), "properties"), "parts"), "maxItems").number, world::max_parts);
  EXPECT_EQ(each(at(at(at(schema(), "definitions"), "direction"), "enum"), &Json::string),
            Names(physics::direction_names.begin(), physics::direction_names.end()));
}

}  // namespace
}  // namespace qs::test
