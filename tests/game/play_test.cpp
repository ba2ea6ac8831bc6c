#include <gtest/gtest.h>

#include <fstream>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/driven_game.hpp"
#include "support/temp_folder.hpp"

namespace qs::game {
namespace {

using physics::to_ticks;
using world::Key;

constexpr SDL_Scancode rewind_key = SDL_SCANCODE_C;

/// A campaign of two corridors, each cleared by holding right. Only the first has a proof.
class TwoRooms : public testing::Test {
 protected:
  TwoRooms() {
    game.context().toast = [this](std::string message) { toast = std::move(message); };
  }

  test::Launch launch() const {
    std::filesystem::create_directories(levels);
    std::ofstream(levels / "a.json") << R"({"par": 30, "tiles": ["#@......E#", "##########"]})";
    std::ofstream(levels / "a.route") << "0 right\n";
    std::ofstream(levels / "b.json") << R"({"par": 30, "tiles": ["#@....E#", "########"]})";
    return {.save_folder = saves, .levels = levels};
  }

  Profile& profile() { return game.context().profile; }

  void change_settings(const std::function<void(storage::Settings&)>& change) {
    storage::Settings settings = profile().settings();
    change(settings);
    profile().set_settings(settings);
  }

  void enter_room() { game.go(start_file(game.context(), first)); }
  void show_me() {
    if (game.screen() == "play") game.tap(SDL_SCANCODE_ESCAPE);
    game.choose("Show me");
  }

  /// Runs right until the room is cleared, and gives the room's clock.
  physics::Ticks clear() {
    game.send(test::key_down(SDL_SCANCODE_RIGHT));
    for (int frame = 0; frame < 500 && !game.session().is_cleared(); ++frame) game.wait(10);
    game.send(test::key_up(SDL_SCANCODE_RIGHT));
    EXPECT_TRUE(game.session().is_cleared());
    const physics::Ticks time = game.state().clock;
    game.wait(800);
    return time;
  }

  void start_speedrun() {
    game.show(speedrun_screen(game.context()));
    game.app().draw();
    game.tap(SDL_SCANCODE_RETURN);
    ASSERT_EQ(game.sight(), "timed play");
  }

  std::optional<storage::Speedrun> best_speedrun() { return profile().best_speedrun(game.context().campaign.rooms()); }

  test::TempFolder folder;
  std::filesystem::path levels = folder.path() / "levels";
  std::filesystem::path saves = folder.path() / "saves";
  std::filesystem::path first = levels / "a.json";
  std::string toast;
  test::DrivenGame game{launch()};
};

TEST_F(TwoRooms, HoldingRewindGoesBackAsLongAsItIsHeldAndForfeitsTheRecord) {
  enter_room();
  game.hold(SDL_SCANCODE_RIGHT, 200);
  const world::State earlier = game.state();
  game.hold(SDL_SCANCODE_R, 100);
  game.wait(305);  // The tick of the retry, and the unravel.
  game.hold(SDL_SCANCODE_RIGHT, 295);
  ASSERT_EQ(game.state().unravels, 1);
  game.send(test::key_down(rewind_key));
  game.wait(700);
  game.app().draw();
  game.send(test::key_up(rewind_key));
  EXPECT_EQ(game.state(), earlier);

  clear();
  EXPECT_EQ(profile().record(first).stars.count(), 1);
  EXPECT_FALSE(profile().record(first).best);
}

TEST_F(TwoRooms, AtHalfSpeedAKeyLandsOnTheTickThatItWasPressedIn) {
  change_settings([](storage::Settings& settings) { settings.speed = 50; });
  enter_room();
  game.run().stage().start();
  game.wait(205);
  game.hold(SDL_SCANCODE_RIGHT, 300);
  game.wait(495);
  EXPECT_EQ(game.state().clock, 100);
  EXPECT_EQ(game.session().recording(), (world::Route{{20, {Key::right}}, {50, {}}}));
}

TEST_F(TwoRooms, AnAssistSwitchedOffBeforeTheClearStillCounts) {
  change_settings([](storage::Settings& settings) { settings.practice_feel = "classic"; });
  enter_room();
  game.hold(SDL_SCANCODE_UP, 50);
  game.tap(SDL_SCANCODE_ESCAPE);
  change_settings([](storage::Settings& settings) { settings.practice_feel.clear(); });
  game.tap(SDL_SCANCODE_ESCAPE);
  clear();
  EXPECT_EQ(profile().record(first).stars.count(), 1);
  EXPECT_FALSE(ghost_of(game.context(), game.run()));
}

TEST_F(TwoRooms, TheGhostKeepsLevelWithTheClockThroughRewindsAndRestarts) {
  enter_room();
  clear();
  enter_room();
  const Stage& stage = game.run().stage();
  ASSERT_TRUE(stage.ghost());
  const auto is_level = [&] {
    game.app().draw();
    return stage.ghost()->current() == replay(game.session().room(), {{0, {Key::right}}}, game.state().clock);
  };
  game.wait(2000);
  EXPECT_TRUE(is_level());
  game.hold(rewind_key, 1700);
  EXPECT_TRUE(is_level());
  game.hold(SDL_SCANCODE_R, 700);
  EXPECT_TRUE(is_level());

  change_settings([](storage::Settings& settings) { settings.race_ghost = false; });
  enter_room();
  EXPECT_FALSE(game.run().stage().ghost());
}

TEST_F(TwoRooms, ShowMeEarnsNothingAndLeavesThePlayersRunAsItWas) {
  enter_room();
  game.hold(SDL_SCANCODE_RIGHT, 150);
  const world::State own = game.state();
  show_me();
  game.wait(1000);
  game.app().draw();
  EXPECT_EQ(game.screen(), "watch");
  game.wait(2000);
  EXPECT_EQ(game.screen(), "pause");
  EXPECT_EQ(game.state(), own);
  EXPECT_FALSE(game.session().is_assisted());
  EXPECT_EQ(game.clears(), 0);
  EXPECT_EQ(profile().record(first).stars.count(), 0);
}

TEST_F(TwoRooms, AKeyOrAClickEndsTheWatching) {
  enter_room();
  show_me();
  game.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game.screen(), "pause");
  show_me();
  game.click({100, 100});
  EXPECT_EQ(game.screen(), "pause");
}

TEST_F(TwoRooms, AProofThatNoLongerClearsTheRoomIsNotShown) {
  std::ofstream(levels / "a.route") << "0 left\n";
  enter_room();
  EXPECT_EQ(show_me_screen(game.context(), game.run()), nullptr);
  EXPECT_FALSE(toast.empty());
}

TEST_F(TwoRooms, AnExportedGhostReplaysToTheBestTime) {
  enter_room();
  game.wait(300);
  const physics::Ticks time = clear();
  export_ghost(game.context(), game.run());
  const std::filesystem::path file = saves / ("a-" + formats::seconds_text(time) + "s.route");
  EXPECT_EQ(toast, "Ghost saved as " + file.string());
  EXPECT_EQ(replay(game.session().room(), formats::load_route(file).value.value()), game.state());
}

TEST_F(TwoRooms, AGhostThatHoldsOneKeyForLongIsExportedToItsEnd) {
  const std::string air(70, '.');
  std::ofstream(first) << R"({"tiles": ["@)" << air << R"(E", ")" << std::string(air.size() + 2, '#') << R"("]})";
  enter_room();
  game.hold(SDL_SCANCODE_RIGHT, 9000);
  export_ghost(game.context(), game.run());
  EXPECT_EQ(replay(game.session().room(), ghost_of(game.context(), game.run()).value()).phase, world::Phase::cleared)
      << "as it goes into a code";
  const std::filesystem::path file = saves / ("a-" + formats::seconds_text(game.state().clock) + "s.route");
  EXPECT_EQ(replay(game.session().room(), formats::load_route(file).value.value()).phase, world::Phase::cleared);
}

TEST_F(TwoRooms, ASpeedrunCountsRestartsButNotPausesAndKeepsOnlyTheBest) {
  start_speedrun();
  game.hold(SDL_SCANCODE_UP, 200);
  game.hold(SDL_SCANCODE_R, 600);
  game.tap(SDL_SCANCODE_ESCAPE);
  game.wait(3000);
  game.app().draw();
  game.tap(SDL_SCANCODE_ESCAPE);
  const physics::Ticks one = to_ticks(0.2) + 1 + world::unravel_duration + clear();
  ASSERT_EQ(game.sight(), "timed play");
  const physics::Ticks two = one + clear();
  ASSERT_EQ(game.screen(), "speedrun result");
  ASSERT_NE(best_speedrun(), std::nullopt);
  EXPECT_EQ(best_speedrun()->splits, (std::vector{one, two}));
  EXPECT_EQ(profile().record(first).stars.count(), 3);

  game.tap(SDL_SCANCODE_RETURN);
  game.hold(SDL_SCANCODE_UP, 2000);
  clear();
  game.app().draw();
  clear();
  game.app().draw();
  EXPECT_EQ(best_speedrun()->time(), two);
  game.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game.screen(), "speedrun");
}

TEST_F(TwoRooms, ASpeedrunsPauseOffersNoHelpAndGivingUpGoesBackToItsCourse) {
  game.choose("Speedrun");
  game.focus_on("1.  levels");
  game.tap(SDL_SCANCODE_RETURN);
  game.hold(SDL_SCANCODE_UP, 500);
  game.tap(SDL_SCANCODE_ESCAPE);
  for (const char* help : {"Show me", "Skip room", "Settings"})
    EXPECT_THROW(game.focus_on(help), std::runtime_error) << help;
  game.choose("Start over");
  EXPECT_EQ(game.run().attempt().value().clock.time(), 0);
  game.tap(SDL_SCANCODE_ESCAPE);
  game.choose("Give up");
  ASSERT_EQ(game.screen(), "speedrun");
  EXPECT_EQ(game.top().menu()->widget().focus(), 1U);
  EXPECT_EQ(game.app().screens().run(), nullptr);
}

TEST_F(TwoRooms, AKeyHeldAsAScreenIsCoveredDoesNotRepeatWhenItComesBack) {
  game.focus_on("How to play");
  game.send(test::key_down(SDL_SCANCODE_DOWN));
  game.app().draw();
  const ui::Menu& menu = game.top().menu()->widget();
  const std::size_t settings = menu.focus();
  game.click(centre_of(menu.box_of(settings).value()));
  game.send(test::key_up(SDL_SCANCODE_DOWN));
  ASSERT_EQ(game.screen(), "settings");
  game.tap(SDL_SCANCODE_ESCAPE);
  game.wait(2000);
  EXPECT_EQ(menu.focus(), settings);
}

TEST_F(TwoRooms, ASpeedrunHasNoAssists) {
  change_settings([](storage::Settings& settings) {
    settings.speed = 50;
    settings.no_unravelling = true;
    settings.practice_feel = "classic";
  });
  start_speedrun();
  game.tap(SDL_SCANCODE_UP);
  game.hold(rewind_key, 1000);
  EXPECT_EQ(game.state().clock, to_ticks(1));
  EXPECT_FALSE(game.session().is_assisted());
}

}  // namespace
}  // namespace qs::game
