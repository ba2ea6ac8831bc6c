#include <gtest/gtest.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/reading.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/file_finder.hpp"
#include "quarterstitch/formats/key_facts.hpp"
#include "quarterstitch/physics/feels.hpp"
#include "quarterstitch/world/room.hpp"
#include "support/system.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {
namespace {

constexpr const char* quick_feel = R"({"extends": "parabola", "run_speed": 500})";

TEST(InlineFeel, IsTheSameAsInAFile) {
  const TempFolder folder;
  folder.write("quick.feel.json", quick_feel);
  const auto named = formats::load_room(folder.write("a.json", room_with(R"("feel": "quick",)")), shipped());
  const auto written = room_from(room_with(std::string(R"("feel": )") + quick_feel + ','));
  EXPECT_EQ(written.value.value().feel.media[0].run_speed, 500);
  EXPECT_TRUE(written.value->feel == named.value.value().feel);
}

TEST(InlineFeel, HasItsMistakesPlacedInTheRoom) {
  EXPECT_TRUE(room_says(room_with("\n\"feel\": {\"extends\": \"parabola\",\n\"run_sped\": 1, \"drag\": -1},"),
                        {"room.json:3:1: warning: unknown key 'run_sped'", "room.json:3:24: error: 'drag' must be"}));
}

TEST(Pack, LendsItsFeelsThemesAndMusicToRoomsInAnyOfItsFolders) {
  const TempFolder folder;
  folder.write("campaign.json",
               R"({"title": "Caves", "chapters": [{"music": "Tunes\\Drip.OGG", "rooms": ["one/a.json"]}]})");
  const auto tune = folder.write("tunes/drip.ogg", "");
  const auto theme = folder.write("damp.theme.json", "{}");
  folder.write("quick.feel.json", quick_feel);
  const auto room = folder.write("one/a.json", room_with(R"("feel": "quick", "theme": "damp-reverse",)"));

  const formats::Campaign pack = formats::load_pack(folder.path() / "campaign.json").value.value();
  EXPECT_EQ(pack.title, "Caves");
  EXPECT_EQ(pack.chapters[0].music, tune);
  const world::Plan plan = formats::load_room(room, shipped()).value.value();
  EXPECT_EQ(plan.feel.media[0].run_speed, 500);
  EXPECT_EQ(plan.theme, theme.string() + "-reverse");
  EXPECT_EQ(formats::own_theme_file(plan.theme), theme);
}

TEST(Pack, NamesNothingOutsideItsFolder) {
  const TempFolder folder;
  const auto outside = folder.write("out.json", room_with(""));
  folder.write("out.ogg", "");
  folder.write("pack/a.json", room_with(""));
  for (const std::string& keys : std::vector<std::string>{
           R"("rooms": ["../out.json"])", R"("rooms": ["..\\pack\\a.json"])", R"("rooms": ["C:/out.json"])",
           R"("rooms": [")" + outside.generic_string() + R"("])", R"("rooms": ["a.json"], "music": "../out.ogg")",
           R"("rooms": ["a.json"], "wrong_side": "../out.json")"}) {
    const auto file = folder.write("pack/campaign.json", R"({"chapters": [{)" + keys + "}]}");
    EXPECT_TRUE(says(formats::load_pack(file).diagnostics, {"leads outside"})) << keys;
  }
}

TEST(Pack, FollowsNoLinkOutOfItsFolder) {
  NEEDS_SYMBOLIC_LINKS();
  const TempFolder folder;
  const auto file = folder.write("pack/campaign.json", R"({"chapters": [{"rooms": ["link.json"]}]})");
  std::filesystem::create_symlink(folder.write("out.json", room_with("")), folder.path() / "pack" / "link.json");
  EXPECT_TRUE(says(formats::load_pack(file).diagnostics, {"leads outside"}));
}

TEST(FileFinder, TakesAnAccentHoweverItIsSpelled) {
  const TempFolder folder;
  const auto file = folder.write("Cafe\u0301.json", "");
  EXPECT_EQ(formats::FileFinder().find(folder.path(), "caf\u00e9.json"), file);
}

TEST(Draft, IsGivenWithItsFlawsWhenOnlyTheLayoutIsWrong) {
  const auto room =
      room_from(room_of({"#####", "#@#o#", "#####"}, R"({"type": "moth", "from": [1, 1], "to": [900, 1]})"));
  ASSERT_TRUE(!room.value && room.draft);
  std::vector<std::optional<world::Cell>> cells;
  for (const formats::Flaw& flaw : room.flaws) cells.push_back(flaw.cell);
  EXPECT_EQ(cells, (std::vector<std::optional<world::Cell>>{std::nullopt, world::Cell{4, 1}, world::Cell{3, 1}}));
  EXPECT_EQ(world::Room::of_draft(*room.draft).zipper(), world::far_off);
  EXPECT_FALSE(room_from(room_of({"#@?#"})).draft);
}

TEST(Draft, BringsAPartAtTheEndsOfTheIntegersToTheNearestEdge) {
  const auto room = room_from(room_of({"#####", "#@.E#", "#####"}, R"(
    {"type": "water", "area": [2147483647, 2147483647, 3, 3]},
    {"type": "water", "area": [-2147483647, -2147483647, 3, 3]},
    {"type": "popup", "area": [2147483647, 1, 3, 1], "trigger": [1, 2147483647, 1, 3]},
    {"type": "moth", "from": [2147483647, -2147483647], "to": [-2147483647, 2147483647]},
    {"type": "zipper_track", "stops": [[2147483647, 2147483647]]})"));
  const world::Plan& draft = room.draft.value();
  EXPECT_EQ(draft.zones.at(0).area, (world::Area{4, 2}));
  EXPECT_EQ(draft.zones.at(1).area, (world::Area{0, 0}));
  EXPECT_EQ(draft.popups.at(0).area, (world::Area{4, 1}));
  EXPECT_EQ(draft.popups.at(0).trigger, (world::Area{1, 2}));
  EXPECT_EQ(draft.moths.at(0).from, (world::Cell{4, 0}));
  EXPECT_EQ(draft.moths.at(0).to, (world::Cell{0, 2}));
}

TEST(KeyFacts, StartEveryPartWithAPlace) {
  ASSERT_EQ(formats::part_facts().size(), 4 + world::zone_names.size());
  for (const formats::PartFacts& part : formats::part_facts()) EXPECT_TRUE(part.keys.at(0).is_a_place()) << part.type;
}

}  // namespace
}  // namespace qs::test
