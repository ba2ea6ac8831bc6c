#include <sstream>

#include "formats/reading.hpp"
#include "support/rooms.hpp"

namespace qs::test {
namespace {

using namespace std::string_literals;

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += {static_cast<char>(big_endian ? unit >> 8 : unit), static_cast<char>(big_endian ? unit : unit >> 8)};
  }
  return bytes;
}

TEST(Room, NeedsOnlyItsTiles) {
  world::Plan expected = plan_of({"@oE", "###"});
  expected.name = "room";
  EXPECT_TRUE(room_from(room_with("")).value == expected);
  EXPECT_EQ(room_from(room_with("")).feel_file, shipped().feel("parabola"));
}

TEST(Room, ReadsEveryKeyAsPeopleTypeIt) {
  const auto room = room_from(R"({ // A comment, with a " in it.
    "parts": [{"text": "a // b, ]", "at": [2.0, "1",], "type": "Sign"},], /* and
    another */ "Gravity": "Up", "par": "2.5", "name": 1984, "author": "Жанна", "idea": null, "feel": "Classic",
    "$schema": "x", "version": 1.0, "theme": "LINEN", "tiles": ["###", "@ E",],})");
  EXPECT_TRUE(says(room.diagnostics, {}));
  world::Plan expected{.name = "1984",
                       .author = "Жанна",
                       .par = 2.5,
                       .gravity = physics::up,
                       .feel = physics::classic(),
                       .tiles = plan_of({"###", "@.E"}).tiles};
  expected.signs = {{{2, 1}, "a // b, ]"}};
  EXPECT_TRUE(room.value == expected);
}

TEST(Room, IsTheSameInEveryEncoding) {
  const std::string clean = room_with("\"name\": \"é🧵\",\r\n");
  const std::u16string wide = u"{\"name\": \"é🧵\",\r\n\"tiles\": [\"@oE\", \"###\"]}";
  for (const std::string& bytes :
       {clean, "\xef\xbb\xbf" + clean, "\xff\xfe" + utf16(wide, false), "\xfe\xff" + utf16(wide, true)}) {
    EXPECT_TRUE(room_says(bytes, {}));
    EXPECT_EQ(room_from(bytes).value.value().name, "é🧵");
  }
}

TEST(Room, InAnyOtherEncodingIsRefusedAtItsPlace) {
  const auto refusal_at = [](const std::string& place) {
    return std::vector{place + ": error: the file is damaged here, or is not UTF-8 text; save it as UTF-8"};
  };
  EXPECT_TRUE(room_says(room_with("\r\n\"name\": \"é\xe9\","), refusal_at("2:11")));
  EXPECT_TRUE(room_says(room_with("\"name\": \"\xcf\xe5\xf9\","), refusal_at("1:11")));
  EXPECT_TRUE(room_says(utf16(u"{}", false), refusal_at("1:2")));
  EXPECT_TRUE(room_says(utf16(u"{}", true), refusal_at("1:1")));
  EXPECT_TRUE(room_says("\xff\xfe\0\0{\0\0\0"s, refusal_at("1:1")));  // UTF-32.
  EXPECT_TRUE(room_says("\xff\xfe" + utf16(u"{ \xd800 }", false), refusal_at("1:3")));
  EXPECT_TRUE(room_says("\xff\xfe" + utf16(u"{}", false) + ' ', refusal_at("1:3")));
}

TEST(Room, ReportsEveryMistakeInOneRun) {
  const auto room = room_from(R"({
"nmae": "x",
"par": -1,
"par": 3,
"gravity": "dwon",
"theme": "linnen"
"feel": "clasic",
"tiles": ["@O@", "####", "###"],
"parts": [{"type": "sing"}, {"type": "sign", "at": [9, 0.5]}, {"type": "sign", "at": [0, 3], "text": "{jmup}"}]
})");
  EXPECT_FALSE(room.value);
  EXPECT_TRUE(
      says(room.diagnostics,
           {"2:1: warning: unknown key 'nmae'; did you mean 'name'?", "3:8: error: 'par' must be a number from",
            "4:1: error: the key 'par' is given twice", "5:12: error: unknown gravity 'dwon'; did you mean 'down'?",
            "6:10: error: unknown theme 'linnen'; did you mean 'linen'?", "6:18: error: a comma is missing",
            "7:9: error: unknown feel 'clasic'; did you mean 'classic'?", "8:1: error: the room has no zipper",
            "8:13: error: unknown tile 'O'; did you mean 'o' (button)?", "8:14: error: a room has only one start",
            "8:22: error: this row is 4 tiles long, but the rest are 3", "9:20: error: unknown part 'sing'",
            "9:29: error: this part needs the key 'text'", "9:56: error: an item of 'at' must be a whole number",
            "9:86: error: [0, 3] is off the grid", "did you mean '{jump}'?"}));
}

TEST(Room, CountsColumnsInCharactersAsWritten) {
  EXPECT_TRUE(room_says(room_of({R"(\u0040é\ud83e\uddf5\/?E)", "######"}), {"2:8:", "2:9:", "2:21:", "2:23:"}));
}

TEST(Room, PointsAtBadJson) {
  EXPECT_TRUE(room_says("", {"1:1: error: the file is empty"}));
  EXPECT_TRUE(room_says("[]", {"a room must be an object"}));
  EXPECT_TRUE(room_says("{\"name\": \"x,\n\"par\": 1}", {"1:13: error: bad JSON: the closing quote is missing"}));
  EXPECT_TRUE(room_says("{\"name\": 'x'}", {"1:10: error: bad JSON"}));
  EXPECT_TRUE(room_says("{\"a\": 1 \"b\": 2}", {"1:9: error: bad JSON: expected a comma"}));
  EXPECT_TRUE(room_says("{\"par\": 1e999}", {"1:9: error: bad JSON: this number is too large"}));
  EXPECT_TRUE(room_says("{\"par\": 1\n\n", {"1:10: error: bad JSON: the file ends too soon"}));
  EXPECT_TRUE(room_says("{\"a\": [,]}", {"1:8: error: bad JSON"}));
  EXPECT_TRUE(room_says("```json\n{}\n```", {"1:1: error: bad JSON: remove this Markdown fence"}));
  EXPECT_TRUE(room_says("{ /* x", {"1:3: error: this comment is never closed"}));
  EXPECT_TRUE(room_says(room_with("") + "\0more"s, {"the file is damaged"}));
}

TEST(Room, RefusesEveryCutOffCopy) {
  const std::string whole = room_with(R"("name": "\u00e9é", /* c */ "par": 1.5,)");
  for (std::size_t size = 0; size < whole.size(); ++size) EXPECT_FALSE(room_from(whole.substr(0, size)).value) << size;
}

TEST(Room, FromANewerGameGetsThatOneError) {
  EXPECT_TRUE(room_says(R"({"version": 2, "layers": []})", {"1:13: error: version 2 is newer"}));
}

TEST(Room, FindsWhatClothWallsOff) {
  EXPECT_TRUE(room_says(room_of({"######", "#@#oE#", "######"}), {"3:5: error: the button", "3:6: error: the zipper"}));
  EXPECT_TRUE(room_says(room_of({"@#E", "###"}), {}));  // Over the top of the grid.
}

TEST(Room, WarnsOfLooseNeedlesAndADeadlyStart) {
  EXPECT_TRUE(room_says(room_of({"@.vE", "####"}), {"2:4: warning: these needles point down"}));
  EXPECT_TRUE(room_says(room_of({"@E", "^#", "##"}), {"2:2: warning: a runner that stands still"}));
  EXPECT_TRUE(room_from(room_of({"@E", "^#", "##"})).value);
}

TEST(Room, TakesEachLimitAndNamesItOnePast) {
  const auto wide = [](std::size_t n) { return room_of({"@E" + std::string(n - 2, '.'), std::string(n, '#')}); };
  const auto buttons = [](std::size_t n) { return room_of({"@E" + std::string(n, 'o'), std::string(n + 2, '#')}); };
  const auto nested = [](std::size_t n) {
    return room_with("\"$schema\":" + std::string(n - 1, '[') + std::string(n - 1, ']') + ',');
  };
  const auto sized = [](std::size_t n) { return room_with(std::string(n - room_with("").size(), ' ')); };
  const auto high = [](std::size_t n) {
    std::vector<std::string> rows(n, "##");
    rows[0] = "@E";
    return room_of(rows);
  };
  const auto parts = [](std::size_t n) {
    std::string list;
    while (n-- > 0) list += R"({"type": "sign", "at": [0, 0], "text": "x"},)";
    return room_with("\"parts\": [" + list + "],");
  };
  for (const std::string& text : {wide(256), high(256), buttons(128), parts(256), nested(32), sized(1 << 20)}) {
    EXPECT_TRUE(room_says(text, {}));
  }
  EXPECT_TRUE(room_says(wide(257), {"256 x 256"}));
  EXPECT_TRUE(room_says(high(257), {"256 x 256"}));
  EXPECT_TRUE(room_says(buttons(129), {"limit is 128"}));
  EXPECT_TRUE(room_says(parts(257), {"limit is 256"}));
  EXPECT_TRUE(room_says(nested(33), {"limit of 32"}));
  EXPECT_TRUE(room_says(sized((1 << 20) + 1), {"limit of 1 MiB"}));
}

TEST(Diagnostics, PrintTheLineAndACaret) {
  std::ostringstream out;
  print(out, room_from(room_with("\n\t\"name\": \"布\", \"par\": 0,\n")).diagnostics);
  EXPECT_EQ(out.str(),
            "room.json:2:22: error: 'par' must be a number from 0.1 to 3600, not 0\n"
            "    2 |  \"name\": \"布\", \"par\": 0,\n"
            "      |                       ^\n");
}

TEST(Diagnostics, ShowAWindowOfALongLine) {
  const std::string gap(5000, ' ');
  const Diagnostic found = room_from(room_with(gap + "\"par\": 0," + gap)).diagnostics.at(0);
  EXPECT_EQ(found.column, 5009);
  EXPECT_LT(found.excerpt.size(), 130U);
  EXPECT_EQ(found.excerpt.at(found.caret.size() - 1), '0');
}

TEST(Diagnostics, NeverCarryControlCharacters) {
  const auto room = read_room({"\x1b.json", room_with("/*\x1b\xc2\x9b*/ \"\\u001b[2J\": 1,")}, shipped());
  std::ostringstream out;
  print(out, room.diagnostics);
  EXPECT_TRUE(says(room.diagnostics, {"unknown key"}));
  EXPECT_EQ((out.str() + room.value.value().name).find_first_of("\x1b\x9b"), std::string::npos);
}

}  // namespace
}  // namespace qs::test
