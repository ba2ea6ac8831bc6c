#include "formats/reading.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/physics/feels.hpp"
#include "support/system.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {
namespace {

using formats::load_campaign;
using physics::Medium;
using world::Key;

auto feel_from(const std::string& text) { return read_feel({"my.feel.json", text}, shipped()); }
auto route_from(const std::string& text) { return formats::read_route({"my.route", text}); }

TEST(Feel, ShippedFilesGiveTheSpecifiedNumbers) {
  EXPECT_TRUE(load_feel(shipped().feel("parabola"), shipped()).value == physics::parabola());
  EXPECT_TRUE(load_feel(shipped().feel("classic"), shipped()).value == physics::classic());
  EXPECT_TRUE(load_feel(shipped().feel("classic-pal"), shipped()).value == physics::classic_pal());
}

TEST(Feel, MediaFollowAnEditedBase) {
  const physics::Feel feel = feel_from(R"({"extends": "parabola", "run_speed": 400, "jumps": [{"fall_gravity": 3100}],
    "media": {"water": {"max_fall": 300}, "night": {"gravity_scale": 0.5}}})")
                                 .value.value();
  EXPECT_EQ(feel.in(Medium::land).jumps.at(0), (physics::Jump{0, 590, 1550, 3100}));
  EXPECT_EQ(feel.in(Medium::frost).run_speed, 400);
  EXPECT_EQ(feel.in(Medium::water).run_speed, 240);
  EXPECT_EQ(feel.in(Medium::water).max_fall, 300);
  EXPECT_DOUBLE_EQ(feel.in(Medium::water).jumps.at(0).fall_gravity, 3100 * 0.33);
  EXPECT_DOUBLE_EQ(feel.in(Medium::night).gravity, 1550 * 0.5);
}

TEST(Feel, InheritsItsUnitsUnlessItNamesOthers) {
  const auto land = [](const std::string& text) { return feel_from(text).value.value().in(Medium::land); };
  EXPECT_EQ(land(R"({"extends": "classic", "run_speed": 3})").run_speed, 3 * 2.5 * 60);
  EXPECT_EQ(land(R"({"extends": "classic", "coyote": 6})").coyote, 20);
  EXPECT_EQ(land(R"({"extends": "classic", "units": "seconds", "run_speed": 400})").run_speed, 400);
  EXPECT_EQ(land(R"({"extends": "parabola", "units": {"tile": 16, "fps": 60}})"), physics::parabola().in(Medium::land));
  EXPECT_TRUE(says(feel_from(R"({"extends": "classic", "run_speed": 400})").diagnostics, {"per-frame units"}));
}

TEST(Feel, RefusesNumbersThatCouldNotBeSimulated) {
  for (const std::string keys : {R"("gravity": 9)", R"("coyote": 2.1)", R"("max_fall": 1e308)", R"("drag": "1/0")",
                                 R"("run_speed": "nan")", R"("jumps": [])", R"("jumps": [{}, {}])", R"("media": 3)"}) {
    EXPECT_TRUE(says(feel_from(R"({"extends": "parabola", )" + keys + "}").diagnostics, {": error: "})) << keys;
  }
  EXPECT_TRUE(says(feel_from("{}").diagnostics,
                   {"lacks 'run_speed', 'ground_acceleration', 'air_acceleration', 'gravity', 'max_fall', 'jumps'"}));
}

TEST(Feel, IsFoundFromItsRoomAndNamedEvenWhenFaulty) {
  const TempFolder folder;
  const auto feel = folder.write("feels/my.feel.json", R"({"extends": "parabolla"})");
  const auto room = load_room(folder.write("a.json", room_with(R"("feel": "feels\\my.feel.json",)")), shipped());
  EXPECT_FALSE(room.value);
  EXPECT_EQ(room.feel_file, feel);
  EXPECT_TRUE(says(room.diagnostics, {"my.feel.json:1:13: error: unknown feel 'parabolla'; did you mean 'parabola'?"}));
}

TEST(Route, RoundsToTicksAndReadsBackWhatItWrites) {
  const world::Route route{{0, {Key::right}}, {101, {Key::right, Key::jump}}, {200, {}}, {720'000, {}}};
  EXPECT_EQ(route_from("\xef\xbb\xbf# note\r\n0\tRight\r\n\r\n.504 jump, right # hop\r\n1.0\r\n3600").value, route);
  EXPECT_EQ(formats::write_route(route), "version 1\n0.000 right\n0.505 right jump\n1.000\n3600.000\n");
  EXPECT_EQ(route_from(formats::write_route(route)).value, route);
}

TEST(Route, ReportsEveryMistake) {
  EXPECT_TRUE(says(route_from("1 rihgt\n0.5\n1,5 jump\n-1\n2\n2.001\n3601").diagnostics,
                   {"1:3: error: unknown key 'rihgt'; did you mean 'right'?", "2:1: error: times must rise",
                    "3:1: error", "4:1: error", "6:1: warning", "7:1: error: this is past the limit of one hour"}));
  EXPECT_TRUE(says(route_from("").diagnostics, {"warning: the file is empty"}));
  EXPECT_TRUE(says(route_from("version 2\n0 dash").diagnostics, {"version 2 is newer"}));
}

TEST(Files, ThatAreNotPlainAreRefusedWithoutWaiting) {
  const TempFolder folder;
  for (const std::string& name : pipes_and_devices(folder.path()))
    EXPECT_TRUE(says(read_file(folder.path() / name).diagnostics, {"a device or a pipe"}));
  EXPECT_TRUE(says(read_file(folder.path()).diagnostics, {"a folder"}));
  EXPECT_TRUE(says(load_room(folder.path() / "gone.json", shipped()).diagnostics, {"gone.json: error: no such file"}));
  EXPECT_TRUE(says(read_file(folder.write("big", "12345"), 4).diagnostics, {"larger than the limit"}));
}

TEST(Campaign, OfAPlainFolderIsItsRoomsInNaturalOrder) {
  const TempFolder folder;
  const std::vector rooms{folder.write("a.json", ""), folder.write("Room2.JSON", ""), folder.write("room10.json", ""),
                          folder.write("z/1.json", "")};
  for (const char* other : {"a.route", "a.feel.json", "room.schema.json", "._a.json"}) folder.write(other, "");
  EXPECT_EQ(load_campaign(folder.path()).value.value().rooms(), rooms);
  EXPECT_EQ(load_campaign(folder.path()).value.value().chapters.at(1).title, "z");
}

TEST(Campaign, FileSetsTheOrderAndMustNameRoomsThatExist) {
  const TempFolder folder;
  const std::vector rooms{folder.write("b.json", ""), folder.write("a.json", "")};
  folder.write("campaign.json", R"({"chapters": [{"title": "One", "music": "dusk", "rooms": ["b.json", "a.json"]}]})");
  EXPECT_EQ(load_campaign(folder.path()).value.value().rooms(), rooms);
  EXPECT_EQ(load_campaign(folder.path()).value.value().chapters.at(0).music, "dusk");
  std::filesystem::remove(rooms[0]);
  EXPECT_TRUE(says(load_campaign(folder.path()).diagnostics, {"1:59: error: there is no room file 'b.json'"}));
}

TEST(Campaign, EachRoomHasItsChaptersMusicAndAnUnknownTuneGetsASuggestion) {
  const TempFolder folder;
  for (const char* room : {"a.json", "b.json", "c.json"}) folder.write(room, "");
  folder.write("campaign.json",
               R"({"chapters": [{"music": "Lagoon", "rooms": ["a.json", "b.json"]}, {"rooms": ["c.json"]}]})");
  const std::vector<std::string> expected{"lagoon", "lagoon", "meadow"};
  EXPECT_EQ(load_campaign(folder.path()).value.value().music(), expected);
  folder.write("campaign.json", R"({"chapters": [{"music": "lagon", "rooms": ["a.json"]}]})");
  EXPECT_TRUE(
      says(load_campaign(folder.path()).diagnostics, {"1:25: error: unknown music 'lagon'; did you mean 'lagoon'?"}));
}

TEST(DataFolder, IsFoundUnlessTheOverrideIsWrong) {
  const TempFolder folder;
  EXPECT_EQ(formats::find_data_folder().value.value().feel_names(),
            (std::vector<std::string>{"classic", "classic-pal", "parabola"}));
  set_variable("QUARTERSTITCH_DATA", folder.path().string());
  EXPECT_TRUE(says(formats::find_data_folder().diagnostics, {"QUARTERSTITCH_DATA"}));
  folder.write("assets/feels/own.feel.json", "");
  EXPECT_EQ(formats::find_data_folder().value.value().root, folder.path());
  set_variable("QUARTERSTITCH_DATA", "");
}

TEST(Json, IsWrittenStrictly) {
  using formats::Json;
  EXPECT_EQ(write_json(Json::object().add("a\"", Json::list().add(Json::of_number(0.1)).add(Json::of_string("\n")))),
            "{\n  \"a\\\"\": [\n    0.1,\n    \"\\n\"\n  ]\n}\n");
}

}  // namespace
}  // namespace qs::test
