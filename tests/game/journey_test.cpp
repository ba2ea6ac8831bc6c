#include <gtest/gtest.h>

#include "quarterstitch/formats/route_file.hpp"
#include "support/corridors.hpp"
#include "support/driven_game.hpp"

namespace qs::game {
namespace {

using test::DrivenGame;
using test::Launch;

constexpr int tick_ms = 1000 / physics::ticks_per_second;

/// In the order of `world::all_keys`.
constexpr std::array keyboard{SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
                              SDL_SCANCODE_SPACE, SDL_SCANCODE_X,     SDL_SCANCODE_R};

/// Presses a route's keys, each on its tick, and waits for the card.
void type_route(DrivenGame& game, const world::Route& route) {
  world::Keys held;
  const auto hold = [&](world::Keys keys) {
    for (std::size_t index = 0; index < keyboard.size(); ++index) {
      const world::Key key = world::all_keys.at(index);
      if (keys.has(key) != held.has(key)) game.send(test::key_event(keyboard[index], keys.has(key)));
    }
    held = keys;
  };
  if (route.front().tick > 0) hold({world::Key::down});  // It starts the clock, and does nothing on dry land.
  for (const world::KeyChange& change : route) {
    if (game.session().is_cleared()) break;
    game.wait((change.tick - game.state().clock) * tick_ms);
    if (!game.session().is_cleared()) hold(change.keys);
  }
  for (int waited = 0; waited < 100 && game.screen() == "play"; ++waited) game.wait(100);
  hold({});
}

TEST(TheCampaign, IsPlayedByItsProofsFromTheTitleToTheEnding) {
  const test::TempFolder saves;
  DrivenGame game(Launch{saves.path()});
  ASSERT_EQ(game.screen(), "title");
  for (const formats::Chapter& chapter : game.context().campaign.chapters) {
    game.tap(SDL_SCANCODE_RETURN);
    ASSERT_EQ(game.screen(), "chapter") << chapter.title;
    for (const std::filesystem::path& room : chapter.rooms) {
      game.tap(SDL_SCANCODE_RETURN);
      ASSERT_EQ(game.run().file(), room);
      type_route(game, formats::load_route(formats::proof_path(room)).value.value());
      ASSERT_EQ(game.screen(), "cleared") << room;
    }
    game.tap(SDL_SCANCODE_RETURN);
    ASSERT_EQ(game.screen(), "sewing") << chapter.title;
    game.settle_in();
  }
  game.tap(SDL_SCANCODE_RETURN);
  ASSERT_EQ(game.screen(), "homecoming");
  game.settle_in();
  game.tap(SDL_SCANCODE_RETURN);
  ASSERT_EQ(game.screen(), "ending");
  game.app().draw();
  EXPECT_EQ(game.context().profile.stars(), 3 * std::ssize(test::campaign_rooms()));
  EXPECT_EQ(game.context().profile.progress().totals.unravels, 0);
}

/// A player, with a campaign of corridors.
class Journey : public testing::Test {
 protected:
  Journey() { test::write_corridors(levels); }

  void launch() {
    game.reset();
    game = std::make_unique<DrivenGame>(Launch{saves.path(), levels.path()});
    game->wait(10);
  }

  void press(std::initializer_list<SDL_Scancode> keys) const {
    for (const SDL_Scancode key : keys) game->tap(key);
  }

  void clear_room() const { game->hold(SDL_SCANCODE_RIGHT, 3000); }
  std::string room() const { return game->run().file().stem().string(); }
  Profile& profile() const { return game->context().profile; }
  bool toast_has(std::string_view words) const {
    game->wait(10);
    return game->app().toasts().showing().find(words) != std::string_view::npos;
  }

  test::TempFolder levels;
  test::TempFolder saves;
  std::unique_ptr<DrivenGame> game;
};

TEST_F(Journey, AFirstClearIsKeptAndContinueGoesOnFromIt) {
  launch();
  press({SDL_SCANCODE_RETURN});
  clear_room();
  ASSERT_EQ(game->screen(), "cleared");
  game->app().draw();
  press({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  EXPECT_FALSE(game->app().is_running());

  launch();
  EXPECT_EQ(profile().stars(), 3);
  press({SDL_SCANCODE_RETURN});
  EXPECT_EQ(game->screen(), "play");
  EXPECT_EQ(room(), "b");
}

TEST_F(Journey, AChapterCardHoldsTheClockAndLeavesByItself) {
  launch();
  press({SDL_SCANCODE_RETURN});
  game->wait(1000);
  game->app().draw();
  EXPECT_EQ(game->screen(), "chapter");
  EXPECT_EQ(game->state().clock, 0);
  game->wait(2000);
  EXPECT_EQ(game->screen(), "play");
}

TEST_F(Journey, RetryIsOneKeyAndOnlyAFasterRunIsANewBest) {
  launch();
  press({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  for (const auto& [dawdle, is_best] : {std::pair{500, true}, {900, false}, {0, true}}) {
    ASSERT_EQ(game->screen(), "play");
    game->hold(SDL_SCANCODE_DOWN, dawdle);
    clear_room();
    EXPECT_EQ(game->run().last_clear().value().new_best, is_best) << dawdle;
    press({SDL_SCANCODE_R});
  }
}

TEST_F(Journey, ASlowedRunEarnsOneStarAndNoRecord) {
  saves.write("settings.json", R"({"version": 1, "speed": 90})");
  launch();
  press({SDL_SCANCODE_RETURN});
  clear_room();
  game->app().draw();
  EXPECT_EQ(profile().stars(), 1);
  EXPECT_FALSE(profile().record(levels.path() / "a.json").best);
}

TEST_F(Journey, SkippingOpensTheNextRoomAndEarnsNothing) {
  launch();
  press({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
  game->choose("Skip room");
  EXPECT_EQ(room(), "b");
  EXPECT_TRUE(profile().is_open(levels.path() / "b.json"));
  EXPECT_EQ(profile().stars(), 0);
}

TEST_F(Journey, AttemptsThatAreGivenUpCountOnceInTheTotals) {
  launch();
  press({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  game->hold(SDL_SCANCODE_DOWN, 1000);
  press({SDL_SCANCODE_ESCAPE});
  game->choose("Restart room");
  EXPECT_EQ(profile().progress().totals.ticks, physics::ticks_per_second);
  game->hold(SDL_SCANCODE_DOWN, 1000);
  press({SDL_SCANCODE_ESCAPE});
  game->choose("Map");
  EXPECT_EQ(profile().progress().totals.ticks, 2 * physics::ticks_per_second);
  EXPECT_EQ(profile().progress().totals.unravels, 0);
}

TEST_F(Journey, AnAttemptThatIsRestartedByHoldingRetryCountsItsUnravel) {
  launch();
  press({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  game->hold(SDL_SCANCODE_DOWN, 1000);
  game->hold(SDL_SCANCODE_R, restart_hold * tick_ms);
  // The tick of the press, and the unravel. After that the clock waits.
  EXPECT_EQ(profile().progress().totals.ticks, physics::ticks_per_second + 1 + world::unravel_duration);
  EXPECT_EQ(profile().progress().totals.unravels, 1);
}

TEST_F(Journey, AFaultyRoomIsNamedAndPassedOver) {
  levels.write("b.json", R"({"tiles": ["@OE"]})");
  launch();
  EXPECT_EQ(game->warnings(), "") << "no room is read before it is needed";
  press({SDL_SCANCODE_RETURN});
  clear_room();
  press({SDL_SCANCODE_RETURN});
  EXPECT_EQ(room(), "c");
  EXPECT_TRUE(toast_has("b.json cannot be played: unknown tile 'O'"));
  EXPECT_TRUE(profile().is_open(levels.path() / "c.json"));
}

TEST_F(Journey, MissingFirstAndLastRoomsStillLeaveAWayToTheEnding) {
  for (const char* name : {"a.json", "c.json"}) std::filesystem::remove(levels.path() / name);
  launch();
  press({SDL_SCANCODE_RETURN});
  EXPECT_EQ(room(), "b");
  clear_room();
  for (const char* screen : {"sewing", "homecoming", "ending"}) {
    press({SDL_SCANCODE_RETURN});
    EXPECT_EQ(game->screen(), screen);
    game->settle_in();
  }
}

TEST_F(Journey, TroubleWithASaveIsAToastThatGoesAwayAndTheTitleIsThenStill) {
  saves.write("progress.json", "{");
  launch();
  EXPECT_TRUE(toast_has("progress.json"));
  game->wait(30000);
  EXPECT_EQ(game->app().toasts().showing(), "");
  game->app().draw();
  game->app().update(game->now());
  EXPECT_FALSE(game->app().wants_frame());
}

TEST_F(Journey, EachItemOfTheTitleLeadsToItsScreenAndBackToItself) {
  launch();
  for (const char* screen : {"map", "calendar", "endless", "speedrun", "my rooms", "wardrobe", "badges", "how to play",
                             "settings", "credits"}) {
    press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_EQ(game->screen(), screen);
    press({SDL_SCANCODE_ESCAPE});
    ASSERT_EQ(game->screen(), "title");
  }
  press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  EXPECT_FALSE(game->app().is_running());
}

TEST_F(Journey, AMouseThatTheWindowOpensUnderLeavesPlayChosenButAClickChooses) {
  constexpr physics::Vec2 last_item{400, 581};
  launch();
  game->send(test::window_event(SDL_WINDOWEVENT_ENTER));
  game->hover(last_item);
  press({SDL_SCANCODE_RETURN});
  EXPECT_EQ(game->screen(), "chapter");

  launch();
  game->click(last_item);
  EXPECT_FALSE(game->app().is_running());
}

TEST_F(Journey, FullscreenIsRemembered) {
  launch();
  press({SDL_SCANCODE_F11});
  launch();
  EXPECT_TRUE(game->window().is_fullscreen());
}

TEST_F(Journey, RoomsNamedOnTheCommandLineHonourSettingsAndRecordNothing) {
  saves.write("settings.json", R"({"version": 1, "high_contrast": true})");
  game = std::make_unique<DrivenGame>(std::vector{test::session_in({"#@.E#", "#####"})},
                                      Launch{saves.path(), levels.path()});
  const storage::Progress before = profile().progress();
  clear_room();
  EXPECT_EQ(game->screen(), "cleared");
  EXPECT_TRUE(game->context().graphics.look().high_contrast);
  EXPECT_EQ(profile().progress(), before);
}

}  // namespace
}  // namespace qs::game
