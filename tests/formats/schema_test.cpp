#include "support/schema.hpp"

#include <fmt/core.h>

#include <map>

#include "formats/reading.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/room_schema.hpp"

namespace qs::test {
namespace {

using formats::Json;

using schema::at;

/// Members for an object, each followed by a comma.
std::string defaults_of(const Json& object) {
  std::string members;
  for (const Json& value : schema::keys(object)) {
    const Json standard = at(value, {"default"});
    if (standard.kind != Json::Kind::null) members += '"' + value.key + "\": " + write_json(standard) + ',';
  }
  return members;
}

std::string required_of(const Json& part) {
  const std::map<std::string, std::string> samples{
      {"string", "\"x\""}, {"point", "[2, 0]"}, {"array", "[[2, 0]]"}, {"area", "[2, 0, 1, 1]"}};
  std::string members = R"("type": ")" + schema::name_of(part) + "\",";
  for (const Json& key : schema::required_keys(part))
    members += '"' + key.key + "\": " + samples.at(schema::type_of(key)) + ',';
  return members;
}

void expect_same_room(const std::string& bare, const std::string& spelled_out) {
  EXPECT_TRUE(room_says(spelled_out, {}));
  EXPECT_TRUE(room_from(bare).value.value() == room_from(spelled_out).value);
}

TEST(Schema, IsWhatTheReadersTablesMake) {
  EXPECT_TRUE(read_file(shipped().levels() / "room.schema.json").value == formats::room_schema())
      << "run tools/make-schema.sh";
}

TEST(Schema, ListsOnlyKeysThatAreRead) {
  const std::vector<Json> keys = schema::keys(schema::of_room());
  ASSERT_EQ(keys.size(), 14U);
  for (const Json& key : keys)
    EXPECT_EQ(room_from(room_with('"' + key.key + "\": {},")).value.has_value(), key.key == "$schema") << key.key;
}

TEST(Schema, GivesDefaultsThatAreTheSameAsLeavingTheKeysOut) {
  expect_same_room(room_with(""), room_with(defaults_of(schema::of_room())));
  const std::vector<Json> parts = schema::of_parts();
  EXPECT_EQ(parts.size(), 4 + world::zone_names.size());
  for (const Json& part : parts) {
    SCOPED_TRACE(schema::name_of(part));
    const std::string start = "\"parts\": [{" + required_of(part);
    expect_same_room(room_with(start + "}],"), room_with(start + defaults_of(part) + "}],"));
  }
}

TEST(Schema, GivesTheRangesThatTheReaderEnforces) {
  int numbers = 0;
  const auto expect_ranges = [&](const Json& object, const std::string& before, const std::string& after) {
    for (const Json& key : schema::keys(object)) {
      if (at(key, {"maximum"}).kind != Json::Kind::number) continue;
      const auto is_taken = [&](double number) {
        return room_from(room_with(fmt::format("{}\"{}\": {},{}", before, key.key, number, after))).value.has_value();
      };
      const double least = at(key, {"minimum"}).number;
      const double most = at(key, {"maximum"}).number;
      EXPECT_TRUE(is_taken(least) && is_taken(most) && !is_taken(least - 1) && !is_taken(most + 1)) << key.key;
      ++numbers;
    }
  };
  expect_ranges(schema::of_room(), "", "");
  for (const Json& part : schema::of_parts()) expect_ranges(part, "\"parts\": [{" + required_of(part), "}],");
  EXPECT_GT(numbers, 10);
}

TEST(Schema, AllowsTheTilesDirectionsAndSizesThatTheReaderDoes) {
  const Json room = schema::of_room();
  const Json tiles = at(room, {"properties", "tiles"});
  EXPECT_EQ(at(tiles, {"items", "pattern"}).string, "^[ .#@Eov<^>F=:%*W_G+T]+$");
  EXPECT_EQ(at(tiles, {"maxItems"}).number, world::max_room_side);
  EXPECT_EQ(at(tiles, {"items", "maxLength"}).number, world::max_room_side);
  EXPECT_EQ(at(room, {"properties", "parts", "maxItems"}).number, world::max_parts);
  EXPECT_EQ(json_line(at(room, {"definitions", "direction", "enum"})), R"(["down", "left", "up", "right"])");
}

}  // namespace
}  // namespace qs::test
