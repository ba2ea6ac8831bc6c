#include <gtest/gtest.h>

#include "support/driven_game.hpp"

namespace qs::game {
namespace {

using namespace std::chrono_literals;
using test::DrivenGame;
using test::key_down;
using test::key_up;
using test::window_event;
using world::Key;

Session hall() { return test::session_in({"##########", "#.......E#", "#........#", "#...@....#", "##########"}); }
Session short_corridor() { return test::session_in({"#@.E#", "#####"}); }

void clear_corridor(DrivenGame& game) { game.hold(SDL_SCANCODE_RIGHT, 2000); }

TEST(App, GivesTheSameRunAtAnyFrameRate) {
  const std::vector<std::pair<Time, SDL_Event>> script{
      {13ms, key_down(SDL_SCANCODE_A)},  {101ms, key_down(SDL_SCANCODE_SPACE)}, {122ms, key_up(SDL_SCANCODE_SPACE)},
      {301ms, key_down(SDL_SCANCODE_X)}, {302ms, key_up(SDL_SCANCODE_X)},       {777ms, key_up(SDL_SCANCODE_A)}};
  // The clock starts with the first key, in the third tick.
  const world::Route expected{{0, {Key::left}},  {18, {Key::left, Key::jump}},
                              {22, {Key::left}}, {58, {Key::left, Key::turn}},
                              {59, {Key::left}}, {153, {}}};
  for (const int rate : {30, 60, 144, 240}) {
    DrivenGame game({hall()});
    auto next = script.begin();
    for (int frame = 1; frame <= rate; ++frame) {
      const Time now = Time{1s} * frame / rate;
      for (; next != script.end() && next->first <= now; ++next) game.app().handle(next->second, next->first);
      game.app().update(now);
    }
    EXPECT_EQ(game.session().recording(), expected) << rate;
    EXPECT_EQ(game.state().clock, 198) << rate;
  }
}

TEST(App, ATapDuringAStallIsNotLost) {
  DrivenGame game({hall()});
  game.app().handle(key_down(SDL_SCANCODE_X), 1s);
  game.app().handle(key_up(SDL_SCANCODE_X), 1s);
  game.app().update(5s);
  EXPECT_EQ(game.state().turns, 1);
  EXPECT_EQ(game.state().clock, longest_frame / tick_length);
}

TEST(App, PausesEvenWhileUnravellingAndTheClockStops) {
  DrivenGame game({hall()});
  game.run().stage().start();
  game.tap(SDL_SCANCODE_R);
  game.wait(100);
  ASSERT_EQ(game.state().phase, world::Phase::unravelling);
  game.tap(SDL_SCANCODE_ESCAPE);
  game.wait(3000);
  EXPECT_EQ(game.screen(), "pause");
  game.tap(SDL_SCANCODE_ESCAPE);
  game.wait(100);
  EXPECT_EQ(game.state().clock, 40);
}

TEST(App, LosingFocusPausesAndNothingThatBringsItBackIsPlayed) {
  DrivenGame game({hall()});
  game.send(key_down(SDL_SCANCODE_LEFT));
  game.wait(50);
  game.send(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  game.send(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  game.send(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  game.send(test::left_click());
  EXPECT_EQ(game.screen(), "pause");
  game.send(key_down(SDL_SCANCODE_SPACE));
  game.wait(500);
  EXPECT_EQ(game.screen(), "play");
  EXPECT_EQ(game.session().recording(), (world::Route{{0, {Key::left}}, {10, {}}}));
}

TEST(App, ADirectionHeldOnResumingCountsAtOnce) {
  DrivenGame game({hall()});
  game.tap(SDL_SCANCODE_ESCAPE);
  game.send(key_down(SDL_SCANCODE_RIGHT));
  game.tap(SDL_SCANCODE_ESCAPE);
  game.wait(5);
  EXPECT_EQ(game.state().held, world::Keys{Key::right});
}

TEST(App, ThePauseMenuRestartsAndQuits) {
  DrivenGame game({hall()});
  game.wait(500);
  for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}) game.tap(key);
  EXPECT_EQ(game.screen(), "play");
  EXPECT_EQ(game.state().clock, 0);
  for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}) game.tap(key);
  EXPECT_FALSE(game.app().is_running());
}

TEST(App, AStillScreenWantsAFrameOnlyAfterAChange) {
  DrivenGame game({hall()});
  game.app().draw();
  EXPECT_TRUE(game.app().wants_frame());
  game.tap(SDL_SCANCODE_ESCAPE);
  game.app().draw();
  EXPECT_FALSE(game.app().wants_frame());
  game.send(window_event(SDL_WINDOWEVENT_EXPOSED));
  EXPECT_TRUE(game.app().wants_frame());
}

TEST(App, AMinimisedWindowPausesAndIsNotDrawn) {
  DrivenGame game({hall()});
  game.send(window_event(SDL_WINDOWEVENT_MINIMIZED));
  EXPECT_EQ(game.screen(), "pause");
  EXPECT_FALSE(game.app().wants_frame());
  game.send(window_event(SDL_WINDOWEVENT_RESTORED));
  EXPECT_TRUE(game.app().wants_frame());
}

TEST(App, F11TogglesFullscreen) {
  DrivenGame game({hall()});
  game.tap(SDL_SCANCODE_F11);
  EXPECT_NE(SDL_GetWindowFlags(game.window().handle()) & SDL_WINDOW_FULLSCREEN, 0U);
  game.tap(SDL_SCANCODE_F11);
  EXPECT_EQ(SDL_GetWindowFlags(game.window().handle()) & SDL_WINDOW_FULLSCREEN, 0U);
}

TEST(App, GoesFromRoomToRoomToTheEndingAndStartsOver) {
  DrivenGame game({short_corridor(), short_corridor()});
  const qs::game::Run& run = game.run();
  for (const int room : {1, 2}) {
    EXPECT_EQ(run.room_number(), room);
    clear_corridor(game);
    ASSERT_EQ(game.screen(), "cleared");
    game.app().draw();
    game.tap(SDL_SCANCODE_SPACE);
  }
  ASSERT_EQ(game.screen(), "ending");
  game.app().draw();
  EXPECT_EQ(run.totals().time, 2 * game.state().clock);

  game.tap(SDL_SCANCODE_SPACE);
  EXPECT_EQ(run.room_number(), 1);
  EXPECT_EQ(run.totals().time, 0);
}

TEST(App, ReportsEachClearOnceAndRetryPlaysTheRoomAgain) {
  DrivenGame game({short_corridor(), hall()});
  clear_corridor(game);
  EXPECT_EQ(game.clears(), 1);
  game.tap(SDL_SCANCODE_R);
  clear_corridor(game);
  EXPECT_EQ(game.clears(), 2);
}

}  // namespace
}  // namespace qs::game
