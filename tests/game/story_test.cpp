#include <gtest/gtest.h>

#include "quarterstitch/game/story_screens.hpp"
#include "quarterstitch/render/outfit.hpp"
#include "support/corridors.hpp"
#include "support/driven_game.hpp"

namespace qs::game {
namespace {

/// A player of corridors in two chapters: a, b; and c.
class Story : public testing::Test {
 protected:
  Story() {
    test::write_corridors(levels);
    launch();
  }

  void launch() {
    game.reset();
    game = std::make_unique<test::DrivenGame>(test::Launch{saves.path(), levels.path()});
    game->wait(10);
  }

  void play_from(std::size_t place) const { game->go(start_campaign(game->context(), place)); }

  void clear_room() const {
    game->hold(SDL_SCANCODE_RIGHT, 3000);
    ASSERT_EQ(game->screen(), "cleared");
  }

  /// Presses Enter, and says where that led.
  std::string_view go_on() const {
    game->settle_in();
    game->tap(SDL_SCANCODE_RETURN);
    return game->screen();
  }

  std::string_view skip_room() const {
    game->tap(SDL_SCANCODE_ESCAPE);
    game->choose("Skip room");
    return game->screen();
  }

  /// To the results of its last room.
  void clear_first_chapter() const {
    play_from(0);
    clear_room();
    EXPECT_EQ(go_on(), "play");
    clear_room();
  }

  void show_opening() {
    game->show(opening_screen(game->context(), [this] {
      ++openings_ended;
      return pop();
    }));
  }

  test::TempFolder levels;
  test::TempFolder saves;
  std::unique_ptr<test::DrivenGame> game;
  int openings_ended = 0;
};

TEST_F(Story, TheOpeningLeavesByItselfAfterEightToTenSeconds) {
  show_opening();
  game->wait(8000);
  EXPECT_EQ(game->screen(), "opening");
  EXPECT_TRUE(game->app().wants_frame());
  game->wait(2000);
  EXPECT_EQ(game->screen(), "title");
  EXPECT_EQ(openings_ended, 1);
}

TEST_F(Story, AnyKeyButtonOrClickSkipsTheOpeningAndDoesNothingElse) {
  for (const SDL_Event& event : {test::key_down(SDL_SCANCODE_RETURN), test::key_down(SDL_SCANCODE_F7),
                                 test::pad_event(SDL_CONTROLLER_BUTTON_LEFTSTICK, true), test::left_click()}) {
    show_opening();
    game->settle_in();
    game->send(event);
    EXPECT_EQ(game->screen(), "title");
  }
  EXPECT_EQ(openings_ended, 4);
}

TEST_F(Story, TheOpeningPlaysOnThroughAHeldKeyTheMouseAndFullscreen) {
  SDL_Event repeated = test::key_down(SDL_SCANCODE_RETURN);
  repeated.key.repeat = 1;
  SDL_Event alt = test::key_down(SDL_SCANCODE_LALT);
  alt.key.keysym.mod = KMOD_LALT;
  show_opening();
  game->settle_in();
  for (const SDL_Event& event : {repeated, test::key_up(SDL_SCANCODE_RETURN), alt}) game->send(event);
  game->hover({300, 300});
  game->tap(SDL_SCANCODE_F11);
  EXPECT_EQ(game->screen(), "opening");
}

TEST_F(Story, AChapterCardStaysLongEnoughForItsLineAndAKeyStillCounts) {
  levels.write("campaign.json", R"({"chapters": [{"rooms": ["a.json"],
      "line": "Twelve words take nearly four seconds to read at an easy pace."}]})");
  launch();
  play_from(0);
  game->wait(3600);  // At 200 words a minute.
  game->app().draw();
  EXPECT_EQ(game->screen(), "chapter");
  game->wait(3000);
  EXPECT_EQ(game->screen(), "play");

  play_from(0);
  clear_room();
}

TEST_F(Story, AChapterEndsWithSewingWhichLeadsByItselfToTheNext) {
  clear_first_chapter();
  EXPECT_EQ(go_on(), "sewing");
  game->wait(6000);
  EXPECT_EQ(game->screen(), "chapter");
  EXPECT_EQ(game->run().room_number(), 3);
}

TEST_F(Story, APatchIsSewnOnlyOnceEvenAfterARestart) {
  clear_first_chapter();
  EXPECT_EQ(go_on(), "sewing");
  launch();
  clear_first_chapter();
  EXPECT_EQ(go_on(), "chapter");
}

TEST_F(Story, PlayingTheLastRoomAgainDoesNotLoseTheSewing) {
  clear_first_chapter();
  game->tap(SDL_SCANCODE_R);
  clear_room();
  EXPECT_EQ(go_on(), "sewing");
}

TEST_F(Story, LeavingForTheMapSewsThePatchOnFirst) {
  clear_first_chapter();
  game->choose("Map");
  EXPECT_EQ(game->screen(), "sewing");
  EXPECT_EQ(go_on(), "map");
}

TEST_F(Story, AChapterWithASkipIsPinnedOnceAndSewnWhenThatRoomIsCleared) {
  play_from(0);
  EXPECT_EQ(skip_room(), "play");
  clear_room();
  EXPECT_EQ(go_on(), "sewing");

  play_from(1);
  EXPECT_EQ(skip_room(), "chapter");

  play_from(0);
  clear_room();
  EXPECT_EQ(go_on(), "sewing");
  EXPECT_EQ(go_on(), "play");
  EXPECT_EQ(game->run().room_number(), 2);
}

TEST_F(Story, TheEndingHasItsOwnTuneAndComesBeforeTheTotals) {
  clear_first_chapter();
  go_on();
  go_on();
  clear_room();
  EXPECT_EQ(go_on(), "sewing");
  EXPECT_EQ(go_on(), "homecoming");
  EXPECT_EQ(game->top().tune(), "homecoming");
  game->wait(30000);
  EXPECT_EQ(game->screen(), "ending");
  EXPECT_EQ(game->top().tune(), "homecoming");
  game->draw_until_still();
  EXPECT_FALSE(game->app().wants_frame());
}

TEST_F(Story, ClearingTheLastSkippedRoomBringsTheEndingWhereverItIs) {
  play_from(0);
  skip_room();
  clear_room();
  go_on();
  go_on();
  clear_room();
  for (const char* screen : {"sewing", "homecoming", "ending"}) EXPECT_EQ(go_on(), screen);

  play_from(0);
  clear_room();
  for (const char* screen : {"sewing", "homecoming", "ending"}) EXPECT_EQ(go_on(), screen);
}

TEST_F(Story, KeysThatAreStillBeingPressedDoNotLoseAScene) {
  clear_first_chapter();
  for (int press = 0; press < 4; ++press) game->hold(SDL_SCANCODE_SPACE, 250);
  EXPECT_EQ(game->screen(), "sewing");
}

TEST_F(Story, AnEndingThatWasMissedPlaysOnceAtContinueAndAgainFromHowToPlay) {
  clear_first_chapter();
  play_from(2);
  clear_room();
  launch();
  for (const char* screen : {"homecoming", "map"}) EXPECT_EQ(go_on(), screen);
  launch();
  EXPECT_EQ(go_on(), "map");
  game->tap(SDL_SCANCODE_ESCAPE);
  game->choose("How to play");
  game->choose("See the ending");
  EXPECT_EQ(game->screen(), "homecoming");
}

TEST_F(Story, ASpeedrunHasNoScenes) {
  game->show(speedrun_screen(game->context()));
  game->go(start_speedrun(game->context(), {}, 0));
  for (int room = 0; room < 3; ++room) {
    EXPECT_EQ(game->sight(), "timed play");
    game->send(test::key_down(SDL_SCANCODE_RIGHT));
    for (int waits = 0; waits < 300 && game->screen() == "play" && game->run().room_number() == room + 1; ++waits) {
      game->wait(10);
    }
    game->send(test::key_up(SDL_SCANCODE_RIGHT));
  }
  EXPECT_EQ(game->clears(), 3);
  EXPECT_EQ(game->screen(), "speedrun result");
}

TEST_F(Story, RoomsFromTheCommandLineEndOnThePlainCard) {
  const Session room = test::session_in({"#@.E#", "#####"});
  game.reset();
  game = std::make_unique<test::DrivenGame>(std::vector{room, room}, test::Launch{saves.path(), levels.path()});
  clear_room();
  EXPECT_EQ(go_on(), "play");
  clear_room();
  EXPECT_EQ(go_on(), "ending");
  EXPECT_EQ(game->top().tune(), std::nullopt);
}

TEST_F(Story, TheWardrobesDollDancesAndThenTheScreenRests) {
  const int dance_ms = static_cast<int>(render::dance_rounds * render::dance_steps * render::dance_step_seconds * 1000);
  const auto moves_within = [&](int milliseconds) {
    bool has_moved = false;
    for (int waited = 0; waited < milliseconds; waited += 10) {
      game->wait(10);
      has_moved = has_moved || !game->top().is_still();
    }
    return has_moved;
  };
  game->show(wardrobe_screen(game->context()));
  EXPECT_TRUE(moves_within(dance_ms));
  EXPECT_FALSE(moves_within(1000));

  game->tap(SDL_SCANCODE_RIGHT);
  EXPECT_FALSE(moves_within(1000)) << "the second doll is locked";
  game->tap(SDL_SCANCODE_LEFT);
  EXPECT_TRUE(moves_within(1000));
  game->context().set(&storage::Settings::backdrop_motion, false);
  game->tap(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(moves_within(1000));
}

}  // namespace
}  // namespace qs::game
