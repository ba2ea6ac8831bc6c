// Sizes and numbers past what is allowed.
#include "program.hpp"
#include "support/schema.hpp"

namespace qs::test {
namespace {

using formats::Json;

constexpr int usage = 2;

std::string room_of(const std::string& rows) { return R"({"tiles": [)" + rows + "]}"; }
std::string row(const std::string& tiles) { return '"' + tiles + "\","; }
std::string room_with_part(const std::string& keys) { return room_with(R"("parts": [{)" + keys + "}]"); }

TEST_F(Program, RefusesARoomPastEachLimitByName) {
  const std::string floor = row("@E" + repeated("#", 254));
  const std::vector<std::pair<std::string, std::string>> rooms{
      {room_with(repeated(" ", mebibyte)), "limit of 1 MiB"},
      {repeated("[", mebibyte), "nesting is deeper than the limit of 32"},
      {'[' + repeated("0,", 500'000) + ']', "keys and values than the limit of 500000"},
      {room_of(row(repeated("#", 257))), "257 tiles long; the limit is 256 x 256"},
      {room_of(repeated(row("#"), 257)), "257 rows high; the limit is 256 x 256"},
      {room_with(R"("parts": [)" + repeated("{},", 257) + ']'), "'parts' has 257 items; the limit is 256"},
      {room_of(row("@E" + repeated("o", 129))), "129 buttons; the limit is 128"},
      {room_of(row(repeated("%", 256)) + row('%' + repeated("#", 255)) + floor),
       "257 tacked patches; the limit is 256"},
      {room_of(row("@E" + repeated("W", 17))), "17 moving bodies (weights and pincushions); the limit is 16"},
      {room_with_part(R"("type": "zipper_track", "stops": [)" + repeated("[2, 0],", 65) + ']'), "the limit is 64"},
      {room_with_part(R"("type": "sign", "at": [2, 0], "text": ")" + repeated("a", 1001) + '"'), "limit of 1000"},
  };
  for (const auto& [text, message] : rooms) expect_refusal({"check", folder.write("big.json", text).string()}, message);
}

TEST_F(Program, RefusesARoutePastEachLimitByName) {
  expect_refusal({"replay", "a.json", folder.write("long.route", "3600.005 left\n").string()}, "limit of one hour");
  const std::filesystem::path huge = folder.write("huge.route", "");
  std::filesystem::resize_file(huge, 1024 * mebibyte);
  expect_refusal({"replay", "a.json", "huge.route"}, "limit of 16 MiB");
}

TEST_F(Program, PlacesMistakesAtTheEndOfAVeryLongLine) {
  folder.write("a.route", '0' + repeated("\u00a0up", 100'000) + repeated(" é", 1000));
  expect_refusal({"check", "a.route"}, "a.route:1:300003: error: unknown key 'é'");
  expect_refusal({"check", "a.route"}, "a.route:1:300021: error: unknown key 'é'");
  EXPECT_TRUE(run({"check", "a.route"}).out.ends_with("10 errors, 0 warnings\n"));
}

/// Every number that a key of this type holds is `number`. Empty if it holds none.
std::string value_of(const Json& key, const std::string& number) {
  const std::string type = schema::type_of(key);
  std::string pair = '[' + number + ',' + number + ']';
  if (type == "number" || type == "integer") return number;
  if (type == "point" || type == "vector") return pair;
  if (type == "area") return '[' + repeated(number + ',', 4) + ']';
  return key.key == "stops" ? '[' + pair + ']' : "";
}

bool allows(const Json& key, double number) {
  const std::string type = schema::type_of(key);
  if (type == "area") return false;  // None of the odd numbers is a width.
  if (type == "point") return number == 0;
  if (key.key == "stops") return false;  // There is cloth at [0, 0].
  const Json range = type == "vector" ? schema::at(schema::of_room(), {"definitions", "vector", "items"}) : key;
  return number >= schema::at(range, {"minimum"}).number && number <= schema::at(range, {"maximum"}).number;
}

std::string member(std::string_view key, const std::string& value) {
  return '"' + std::string(key) + "\": " + value + ',';
}

/// With sound values for the other keys that it needs.
std::string part_with(const Json& part, const Json& odd_key, const std::string& value) {
  std::string keys = member("type", '"' + schema::name_of(part) + '"') + member(odd_key.key, value);
  for (const Json& key : schema::required_keys(part)) {
    if (key.key == odd_key.key) continue;
    const std::string sound = schema::type_of(key) == "area" ? "[4, 0, 1, 1]" : value_of(key, "0");
    keys += member(key.key, sound.empty() ? R"("hello")" : sound);
  }
  return room_with_part(keys);
}

class OddNumber : public Program, public testing::WithParamInterface<const char*> {
 protected:
  /// A mistake is told at its place; a number that is allowed is played.
  void expect_verdict(const std::string& file, const std::string& content, bool is_allowed) const {
    SCOPED_TRACE(content);
    folder.write(file, content);
    const Words play = file.ends_with(".feel.json") ? Words{"arc", file} : Words{"replay", file, "a.route"};
    if (!is_allowed) return expect_refusal(play, file + ":1:");
    const Ending ending = run(play);
    EXPECT_NE(ending.status, -1);
    EXPECT_NE(ending.out, "") << ending.err;
  }

  const std::string text = GetParam();
  const double number = std::stod(text);
};

INSTANTIATE_TEST_SUITE_P(Each, OddNumber, testing::Values("0", "-1", "1e308"));

TEST_P(OddNumber, InAnyKeyOfARoomIsPlayedOrRefused) {
  for (const Json& key : schema::keys(schema::of_room())) {
    const std::string value = value_of(key, text);
    if (!value.empty()) expect_verdict("odd.json", room_with(member(key.key, value)), allows(key, number));
  }
  for (const Json& part : schema::of_parts()) {
    for (const Json& key : schema::keys(part)) {
      const std::string value = value_of(key, text);
      if (!value.empty()) expect_verdict("odd.json", part_with(part, key, value), allows(key, number));
    }
  }
}

TEST_P(OddNumber, IsNoPeriod) {
  for (const std::string part :
       {R"("type": "moth", "from": [4, 0], "to": [5, 0],)", R"("type": "wind", "area": [4, 0, 1, 1],)"}) {
    folder.write("odd.json", room_with_part(part + member("period", text)));
    expect_refusal({"check", "odd.json"}, "'period' must be a number from 0.05 to 3600, not ");
  }
}

TEST_P(OddNumber, InAnyKeyOfAFeelIsJumpedOrRefused) {
  const auto expect = [&](const std::string& keys, bool is_allowed) {
    expect_verdict("odd.feel.json", R"({"extends": "parabola", )" + keys + '}', is_allowed);
  };
  for (const char* key : {"version", "run_speed", "ground_acceleration", "air_acceleration", "gravity", "max_fall",
                          "gravity_scale", "jump_speed"}) {
    expect(member(key, text), false);
  }
  for (const char* key : {"fall_overshoot", "drag", "release_cut", "coyote", "buffer"}) {
    expect(member(key, text), number == 0);
  }
  for (const std::string key : {"from_speed", "speed", "rise_gravity", "fall_gravity"}) {
    expect(member("jumps", "[{" + member(key, text) + "}]"), key == "from_speed" && number == 0);
  }
  expect(member("units", R"({"fps": 60, "tile": )" + text + '}'), false);
  expect(member("units", R"({"tile": 16, "fps": )" + text + '}'), false);
}

TEST_P(OddNumber, InAnyOptionIsUsedOrRefused) {
  expect_refusal({"solve", "a.json", "--time-limit=" + text}, "--time-limit takes a number from", usage);
  expect_refusal({"render", "a.json", "-o", "a.png", "--size=" + text + "x64"}, "--size takes", usage);
  for (const std::string& strip : {"0:" + text + ":2", "0:1:" + text, text + ":0:2"}) {
    expect_refusal({"render", "a.json", "-o", "a.png", "--strip=" + strip}, "--strip takes", usage);
  }
  const Words until{"replay", "a.json", "a.route", "--until=" + text};
  const Words turns{"solve", "a.json", "--max-turns=" + text};
  const Words at{"render", "a.json", "-o", "a.png", "--size=64x64", "--at=" + text};
  if (number == 0) {
    EXPECT_TRUE(run(until).out.starts_with("not cleared after 0.000 s"));
    EXPECT_EQ(run(turns).status, 0);
    EXPECT_EQ(run(at).status, 0);
  } else {
    expect_refusal(until, "--until takes a number from 0", usage);
    expect_refusal(turns, "--max-turns takes a whole number from 0", usage);
    expect_refusal(at, "--at takes a number from 0", usage);
  }
}

}  // namespace
}  // namespace qs::test
