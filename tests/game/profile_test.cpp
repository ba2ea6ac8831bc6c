#include "quarterstitch/game/profile.hpp"

#include <gtest/gtest.h>

#include <set>

#include "quarterstitch/ui/pieces.hpp"
#include "quarterstitch/world/fingerprint.hpp"
#include "support/driven_game.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {
namespace {

using game::Profile;
using storage::Stars;
using world::Plan;

class Player : public testing::Test {
 protected:
  Player() { plan.par = 5; }

  game::ClearResult clear(Profile& who, const Profile::Path& room, physics::Ticks time, int unravels = 0,
                          bool assisted = false) const {
    return who.record_clear(room, plan, {.clock = time, .unravels = unravels}, route, assisted);
  }

  void earn_stars(Profile& who, int rooms_cleared) const {
    for (int place = 0; place < rooms_cleared; ++place) clear(who, rooms[place], 1);
  }

  TempFolder folder;
  std::vector<Profile::Path> rooms = campaign_rooms();
  Plan plan = plan_of({"@..E", "####"});
  world::Route route{{0, {world::Key::right}}};
  Profile profile{folder.path(), campaign_of(rooms), source_data()};
};

TEST_F(Player, StarsAddUpAcrossAttemptsAndParItselfCounts) {
  EXPECT_EQ(clear(profile, rooms[0], 1001).earned, (Stars{true, true, false}));
  const game::ClearResult second = clear(profile, rooms[0], 1000, 1);
  EXPECT_EQ(second.earned, (Stars{true, false, true}));
  EXPECT_EQ(second.previous_best, 1001);
  EXPECT_TRUE(second.new_best);
  EXPECT_FALSE(clear(profile, rooms[0], 1000).new_best);
  EXPECT_EQ(profile.stars(), 3);
  EXPECT_EQ(profile.progress().totals, (storage::Totals{3001, 3, 1, 0}));
}

TEST_F(Player, AnAssistedRunEarnsOneStarAndSetsNoRecord) {
  EXPECT_FALSE(clear(profile, rooms[0], 100, 0, true).new_best);
  EXPECT_EQ(profile.record(rooms[0]).stars, (Stars{true, false, false}));
  EXPECT_FALSE(profile.record(rooms[0]).best);
}

TEST_F(Player, ClearingOrSkippingOpensTheNextRoom) {
  EXPECT_TRUE(profile.is_open(rooms[0]));
  EXPECT_FALSE(profile.is_open(rooms[1]));
  clear(profile, rooms[0], 100);
  profile.skip(rooms[1]);
  EXPECT_TRUE(profile.is_open(rooms[2]));
  EXPECT_FALSE(profile.is_open(rooms[3]));
  EXPECT_EQ(profile.next_room(), 2U);
  for (std::size_t place = 2; place < rooms.size(); ++place) clear(profile, rooms[place], 100);
  EXPECT_EQ(profile.next_room(), 1U);
  clear(profile, rooms[1], 100);
  EXPECT_EQ(profile.next_room(), std::nullopt);
}

TEST_F(Player, TheFingerprintFollowsPlayAndIgnoresLooks) {
  std::vector<Plan> plans(12, plan);
  plans[1].gravity = physics::up;
  plans[2].turns = 0;
  plans[3].air_turns = 0;
  plans[4].fray_delay = 1;
  plans[5].feel.in(physics::Medium::water).jumps[0].speed += 1;
  plans[6].moths.emplace_back();
  plans[7].popups.emplace_back();
  plans[8].zones.emplace_back();
  plans[9].track.stops.emplace_back();
  plans[10].track.radius = 1;
  plans[11].tiles = plan_of({"@.", ".E", "##", "##"}).tiles;
  std::set<std::uint64_t> prints;
  for (const Plan& each : plans) prints.insert(world::fingerprint(each));
  EXPECT_EQ(prints.size(), plans.size());

  plan.name = plan.author = plan.idea = plan.theme = "other";
  plan.par = 99;
  plan.signs.emplace_back();
  EXPECT_EQ(world::fingerprint(plan), world::fingerprint(plans[0]));
}

TEST_F(Player, OnlyAFasterSpeedrunOfTheSameRoomsIsKept) {
  const std::vector two{rooms[0], rooms[1]};
  EXPECT_TRUE(profile.record_speedrun(two, {{100, 300}}));
  EXPECT_FALSE(profile.record_speedrun(two, {{50, 300}}));
  EXPECT_TRUE(profile.record_speedrun(two, {{200, 299}}));
  EXPECT_EQ(profile.best_speedrun(two)->time(), 299);
  EXPECT_EQ(profile.best_speedrun({rooms[0], rooms[2]}), std::nullopt);
}

TEST_F(Player, AnUnknownOrLockedPieceGivesWayToTheUsualOne) {
  profile.set_settings({.doll = "../nobody", .trail = "peppermint"});
  earn_stars(profile, 1);
  EXPECT_EQ(profile.look(), render::Look{});
  EXPECT_EQ(clear(profile, rooms[1], 1, 1).unlocked, std::vector<std::string>{"Peppermint"});  // The fifth star.
  EXPECT_EQ(profile.look(), (render::Look{.trail = "peppermint"}));
}

TEST_F(Player, AWardrobeWithMissingArtIsRefusedByName) {
  const auto loaded = formats::read_wardrobe(
      {source_data().assets() / "art/wardrobe.json",
       R"({"dolls": [{"name": "tuft", "title": "T"}], "trails": [{"name": "lace", "title": "L"}]})"});
  ASSERT_FALSE(loaded.value);
  EXPECT_EQ(loaded.diagnostics.front().message, "there is no file 'trails/lace.trail.json'");
}

void open_wardrobe(DrivenGame& game) { game.show(game::wardrobe_screen(game.context())); }

TEST_F(Player, TheWardrobeDressesTheRunnerByKeysButOnlyInWhatIsOpen) {
  DrivenGame game(Launch{folder.path()});
  earn_stars(game.context().profile, 4);  // Twelve stars: the second doll and the second trail.
  open_wardrobe(game);
  for (const SDL_Scancode key : {SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP}) {
    game.tap(key);
    game.tap(SDL_SCANCODE_RETURN);
  }
  EXPECT_EQ(game.context().graphics.look(), (render::Look{.doll = "clover", .trail = "peppermint"}));
  EXPECT_TRUE(game.top().is_still());
  game.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game.screen(), "title");
  game.context().profile.wait_until_saved();
  EXPECT_EQ(storage::Store(folder.path()).settings().doll, "clover");
}

TEST_F(Player, EveryStarOpensAllTwelvePiecesToTheMouse) {
  DrivenGame game(Launch{});
  earn_stars(game.context().profile, static_cast<int>(rooms.size()));
  open_wardrobe(game);
  std::set<std::string> worn;
  for (const double y : {230.0, 450.0}) {
    for (int column = 0; column < 6; ++column) {
      game.click({180.0 + 184 * column, y});
      worn.insert({game.context().graphics.look().doll, game.context().graphics.look().trail});
    }
  }
  worn.erase("");
  EXPECT_EQ(worn.size(), 12U);
  game.click(centre_of(ui::back_button(game.context().graphics)));
  EXPECT_EQ(game.screen(), "title");
}

}  // namespace
}  // namespace qs::test
