// What was earned in the campaign of 0.1.0, whose rooms have since been mended and have changed places.
#include <gtest/gtest.h>

#include <algorithm>

#include "quarterstitch/game/profile.hpp"
#include "support/rooms.hpp"
#include "support/shipped.hpp"
#include "support/temp_folder.hpp"

namespace qs::game {
namespace {

class CarryOver : public testing::Test {
 protected:
  static Profile::Path room(const char* stem) {
    const auto rooms = test::campaign_rooms();
    return *std::ranges::find(rooms, stem, &Profile::Path::stem);
  }

  Profile load() const { return {saves.path(), test::campaign(), test::source_data()}; }

  test::TempFolder saves;
};

TEST_F(CarryOver, ARoomThatWasOpenStaysOpenThoughAnotherNowComesBeforeIt) {
  saves.write("progress.json", R"({"version": 1, "rooms": {"measure-twice": {"cleared": true}}})");
  load().skip(room("loose-end"));
  const Profile profile = load();
  EXPECT_TRUE(profile.is_open(room("wind-the-bobbin"))) << "it was second in the chapter";
  EXPECT_TRUE(profile.is_open(room("french-knot"))) << "it now is";
  EXPECT_FALSE(profile.is_open(room("round-the-hem")));
}

TEST_F(CarryOver, TheOldOrderOpensNothingForANewPlayer) {
  load().skip(room("measure-twice"));
  EXPECT_FALSE(load().is_open(room("wind-the-bobbin")));
}

TEST_F(CarryOver, StarsOutlastAMendAndSoDoesABestRunThatStillPlaysTheSame) {
  std::filesystem::copy_file(test::source_data().root / "tests/game/fixtures/saves-0.1.0/progress.json",
                             saves.path() / "progress.json");
  Profile profile = load();
  world::Plan plan = test::load_plan(room("loose-end"));
  world::Plan moved = plan;
  const world::Cell zipper = cells_with(plan, {world::Tile::zipper}).at(0);
  std::swap(moved.tiles[zipper], moved.tiles[{zipper.column + 1, zipper.row}]);
  EXPECT_EQ(profile.best(room("loose-end"), moved), nullptr);
  ASSERT_NE(profile.best(room("loose-end"), plan), nullptr);
  EXPECT_EQ(profile.best(room("loose-end"), plan)->time, 1871);
  EXPECT_EQ(profile.record(room("loose-end")).stars.count(), 3);
}

TEST_F(CarryOver, ASpeedrunKeepsItsTimeWithEachRoomsShareInTheNewOrder) {
  Profile profile = load();
  const Profile::Path a = room("measure-twice");
  const Profile::Path b = room("wind-the-bobbin");
  const Profile::Path c = room("french-knot");
  profile.record_speedrun({a, b, c}, {{100, 300, 700}});
  EXPECT_EQ(profile.best_speedrun({a, c, b}).value().splits, (std::vector<physics::Ticks>{100, 500, 700}));
  EXPECT_FALSE(profile.record_speedrun({a, c, b}, {{100, 200, 701}}));
  EXPECT_FALSE(profile.best_speedrun({a, c}));
}

}  // namespace
}  // namespace qs::game
