// Files as people type and save them.

#include "formats/reading.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "support/system.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;
using formats::load_campaign;
using formats::load_room;
using formats::proof_path;

TEST(Typing, ACurlyQuoteIsNamedWhereverItStands) {
  EXPECT_TRUE(room_says("{\"name\": \"Hall”,\n\"par\": 1}", {"1:15: error: bad JSON: '”' (U+201D) is a curly quote"}));
  EXPECT_TRUE(room_says("{\"name\": \"Hall”, \"par\": 1}", {"1:15: error: bad JSON: '”' (U+201D) is a curly quote"}));
  EXPECT_TRUE(room_says("{\"name”: \"Hall\"}", {"1:7: error: bad JSON: '”' (U+201D) is a curly quote"}));
  EXPECT_TRUE(room_says("{\"name\": “Hall\"}", {"1:10: error: bad JSON: '“' (U+201C) is a curly quote"}));
  EXPECT_TRUE(room_says("{„name“: 1}", {"1:2: error: bad JSON: '„' (U+201E) is a curly quote"}));
  EXPECT_EQ(room_from(room_with("\"name\": \"“Hall”, it’s\",")).value.value().name, "“Hall”, it’s");
}

TEST(Typing, ADecimalCommaIsToldToBeAPoint) {
  EXPECT_TRUE(room_says(room_with("\"par\": 4,5,"),
                        {"1:10: error: bad JSON: a number cannot hold a comma; use a point for decimals, as in 4.5"}));
  EXPECT_TRUE(room_says(room_with("\"par\": \"4,5\","), {"not '4,5'; use a point for decimals, as in 4.5"}));
  EXPECT_TRUE(room_says(room_with("\"par\": 1,200,"), {"as in 1.200, and nothing between thousands"}));
  EXPECT_TRUE(says(formats::read_route({"a.route", "0,5 right"}).diagnostics, {"use a point for decimals, as in 0.5"}));
}

TEST(Typing, AQuoteInsideTextIsToldToBeEscaped) {
  for (const char* text : {R"("Go "right" now")", R"("Go "{jump}" now")", R"("Go "4" now")", R"("Go ""on"" now")",
                           R"("Go " on")", R"("Go "élan" now")"}) {
    EXPECT_TRUE(room_says(room_with("\"name\": " + std::string(text) + ','),
                          {"1:14: error: bad JSON: this quote ends the text; escape"}))
        << text;
  }
  EXPECT_TRUE(room_says(R"({"name": "a" "par": 1})", {"expected a comma"}));
}

TEST(Typing, AnySpaceIsASpaceAndInARowIsAir) {
  const world::Plan clean = room_from(room_of({"@..oE", "#####"})).value.value();
  EXPECT_TRUE(room_from(room_of({"@\u00a0\u3000oE", "#####"})).value == clean);
  EXPECT_TRUE(room_says(room_with("\u2003\"par\":\u202f4\u00a0,"), {}));
}

TEST(Typing, AnInvisibleCharacterIsNamed) {
  EXPECT_TRUE(
      room_says(room_with("\u200b\"par\": 4,"), {"1:2: error: bad JSON: there is an invisible character (U+200B)"}));
  EXPECT_TRUE(
      room_says(room_with("\"par\": 4\ufeff,"), {"1:10: error: bad JSON: there is an invisible character (U+FEFF)"}));
  EXPECT_TRUE(room_says(room_of({"@\u00adE", "###"}), {"2:3: error: there is an invisible character (U+00AD)"}));
  EXPECT_TRUE(room_says(room_with("\"pa\u200br\": 4,"), {"unknown key 'pa<U+200B>r'"}));
  EXPECT_TRUE(says(formats::read_route({"a.route", "0 right\u200b"}).diagnostics, {"unknown key 'right<U+200B>'"}));
  EXPECT_TRUE(room_says(room_with("\"par\": −4,"), {"'−' (U+2212) can only stand in text"}));
}

TEST(Typing, AFeelThatLacksKeysIsToldOnceToExtendAnother) {
  EXPECT_TRUE(says(
      formats::read_feel({"a.feel.json", R"({"run_speed": 400, "gravity": 900})"}, shipped()).diagnostics,
      {R"(lacks 'ground_acceleration', 'air_acceleration', 'max_fall', 'jumps'; to change only some numbers, add "extends": "parabola")"}));
}

TEST(Paths, WithABackslashThatJsonSwallowsGetTheHint) {
  for (const std::string path : {R"(rooms\top)", R"(rooms\new)", R"(\bad)", R"(rooms\up)", R"(rooms\cave)"}) {
    EXPECT_TRUE(
        says(formats::read_campaign({"campaign.json", R"({"chapters": [{"rooms": [")" + path + "\"]}]}"}).diagnostics,
             {"a backslash must be doubled"}))
        << path;
    EXPECT_TRUE(room_says(room_with("\"feel\": \"" + path + "\","), {"a backslash must be doubled"})) << path;
  }
}

TEST(Paths, AreFoundInAnyCaseAsOnWindows) {
  const TempFolder folder;
  const fs::path feel = folder.write("Rooms/Lourd É.Feel.json", R"({"extends": "parabola", "run_speed": 400})");
  const fs::path room = folder.write("Rooms/Cave.JSON", room_with(R"("feel": "lourd é",)"));
  folder.write("Campaign.json", R"({"chapters": [{"title": "A", "rooms": ["rooms\\cave.json"]}]})");
  EXPECT_EQ(load_campaign(folder.path()).value.value().chapters.at(0).title, "A");
  EXPECT_EQ(load_campaign(folder.path()).value.value().rooms(), std::vector{room});
  EXPECT_EQ(load_room(room, shipped()).feel_file, feel);
}

TEST(Paths, AProofIsFoundInAnyCaseButIsNeverAnotherRooms) {
  const TempFolder folder;
  const fs::path proof = folder.write("TinyHall.ROUTE", "");
  EXPECT_EQ(proof_path(folder.write("tinyhall.json", "")), proof);
  EXPECT_EQ(proof_path(folder.write("TinyHall.json", "")), proof);
  if (on_windows) return;  // There the two rooms are one.
  EXPECT_EQ(proof_path(folder.path() / "tinyhall.json"), folder.path() / "tinyhall.route");
}

TEST(Links, ToFoldersAreFollowedOnceAndThoseThatCannotBeAreNamed) {
  NEEDS_SYMBOLIC_LINKS();
  const TempFolder folder;
  const fs::path top = folder.path() / "top";
  folder.write("top/real/a.json", "");
  folder.write("elsewhere/b.json", "");
  fs::create_directory_symlink("../elsewhere", top / "linked");
  fs::create_directory_symlink("real", top / "again");
  fs::create_directory_symlink("..", top / "up");
  fs::create_directory_symlink("gone", top / "broken");
  const auto found = formats::scan_rooms(top);
  EXPECT_EQ(found.value, (std::vector{top / "linked/b.json", top / "real/a.json"}));
  EXPECT_TRUE(says(found.diagnostics,
                   {"broken: warning: this link leads nowhere", "up: warning: this link leads round in a circle"}));
}

TEST(Links, ToRoomsBringTheirFeelAndProof) {
  NEEDS_SYMBOLIC_LINKS();
  const TempFolder folder;
  folder.write("home/heavy.feel.json", R"({"extends": "parabola"})");
  const fs::path proof = folder.write("home/a.route", "");
  fs::create_symlink(folder.write("home/a.json", room_with(R"("feel": "heavy",)")), folder.path() / "link.json");
  EXPECT_TRUE(says(load_room(folder.path() / "link.json", shipped()).diagnostics, {}));
  EXPECT_TRUE(fs::equivalent(proof_path(folder.path() / "link.json"), proof));
}

}  // namespace
}  // namespace qs::test
