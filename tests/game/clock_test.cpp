#include <gtest/gtest.h>

#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/corridors.hpp"
#include "support/driven_game.hpp"

namespace qs::game {

namespace {
namespace fair_clock {

using physics::to_ticks;
using world::Key;

Session with_needles() { return test::session_in({"#........#", "#........#", "#@o.^^..E#", "##########"}); }
Session with_flower() { return test::session_in({"#........#", "#........#", "#@F.^^..E#", "##########"}); }

/// Runs into the needles, and stops on the tick of coming back. Returns the ticks that it took.
int slip(Session& session) {
  int ticks = 1;
  for (; !session.tick({Key::right}).has(world::Event::respawn); ++ticks) continue;
  return ticks;
}

TEST(FairClock, ARoomWaitsForItsFirstKeyAndTheRecordingHasNoWait) {
  Session session = with_needles();
  test::hold(session, {}, to_ticks(20));
  test::hold(session, {Key::retry}, 3);
  EXPECT_EQ(session.current(), begin(session.room()));
  test::hold(session, {Key::right, Key::retry}, 3);
  test::hold(session, {}, 7);
  EXPECT_EQ(session.current().clock, 10);
  EXPECT_EQ(session.recording(), (world::Route{{0, {Key::right}}, {3, {}}}));
}

TEST(FairClock, ComingBackWithNothingBankedBeginsAnAttemptButCountsTheUnravel) {
  Session session = with_needles();
  session.tick({Key::up});
  const int ticks = 1 + slip(session) + slip(session);
  world::State fresh = begin(session.room());
  fresh.unravels = 2;
  test::hold(session, {}, 50);
  EXPECT_EQ(session.current(), fresh);
  EXPECT_TRUE(session.recording().empty());
  EXPECT_EQ(session.visit().time, ticks);
}

TEST(FairClock, ComingBackToAFlowerKeepsTheClockRunning) {
  Session session = with_flower();
  const int ticks = slip(session);
  test::hold(session, {}, 50);
  EXPECT_EQ(session.current().clock, ticks + 50);
}

TEST(FairClock, AJumpHeldThroughAnUnravelDoesNotStartTheNextAttempt) {
  Session session = with_needles();
  session.tick({Key::jump});
  session.tick({Key::jump, Key::retry});
  test::hold(session, {Key::jump}, 2 * world::unravel_duration);
  EXPECT_TRUE(session.is_waiting());
}

TEST(FairClock, ARouteThatWaitsAndUnravelsIsFollowedAsAReplayFollowsIt) {
  const world::Route route{{40, {Key::right}}, {300, {Key::right, Key::jump}}};
  Session session(with_needles().shared_room(), route);
  test::hold(session, {}, 700);
  ASSERT_GT(session.current().unravels, 0);
  EXPECT_EQ(session.current(), replay(session.room(), route, 700));
}

TEST(FairClock, RewindGoesThirtySecondsBackThroughAttemptsAndTakesBackTheirTime) {
  Session session = with_needles();
  while (session.visit().time < to_ticks(70)) slip(session);
  const physics::Ticks played = session.visit().time;
  while (session.rewind()) continue;
  EXPECT_EQ(session.visit().time, played - longest_rewind);
  EXPECT_EQ(replay(session.room(), session.recording(), session.current().clock).runner, session.current().runner);
}

class FairVisit : public testing::Test {
 protected:
  FairVisit() { game.go(start_campaign(game.context(), 1)); }

  test::Launch launch() const {
    test::write_corridors(levels);
    levels.write("b.json", R"({"par": 1, "tiles": ["#@....E#", "########"]})");
    levels.write("b.route", "0.1 right\n");
    return {.levels = levels.path()};
  }

  void dawdle_and_retry() {
    game.hold(SDL_SCANCODE_UP, 2000);
    game.tap(SDL_SCANCODE_R);
    game.wait(3000);
  }

  Profile& profile() { return game.context().profile; }

  static constexpr physics::Ticks dawdling = to_ticks(2) + 1 + world::unravel_duration;
  test::TempFolder levels;
  test::DrivenGame game{launch()};
};

TEST_F(FairVisit, OneSlipCostsOneStarAndTheTotalsHoldEveryAttempt) {
  dawdle_and_retry();
  game.hold(SDL_SCANCODE_RIGHT, 2000);
  ASSERT_EQ(game.screen(), "cleared");
  const physics::Ticks straight = replay(game.session().room(), {{0, {Key::right}}}).clock;
  EXPECT_EQ(profile().record(game.run().file()).stars, (storage::Stars{true, false, true}));
  EXPECT_EQ(profile().record(game.run().file()).best.value().time, straight);
  EXPECT_EQ(ghost_of(game.context(), game.run()), (world::Route{{0, {Key::right}}}));
  EXPECT_EQ(profile().progress().totals, (storage::Totals{.ticks = dawdling + straight, .clears = 1, .unravels = 1}));
}

TEST_F(FairVisit, TheExpertRacesOnceTheRoomIsClearedAndWaitsWithThePlayer) {
  EXPECT_FALSE(can_race_expert(game.context(), game.run()));
  game.hold(SDL_SCANCODE_RIGHT, 2000);
  game.choose("Race the expert");
  const std::optional<Session>& ghost = game.run().stage().ghost();
  EXPECT_EQ(ghost.value().script(), (world::Route{{0, {Key::right}}}));  // Its proof waits 0.1 s for nothing.
  dawdle_and_retry();
  EXPECT_EQ(ghost.value().current().clock, 0);
  game.hold(SDL_SCANCODE_UP, 200);
  EXPECT_EQ(ghost.value().current().clock, to_ticks(0.2));
}

TEST_F(FairVisit, InThePauseMenuRetryCountsAnUnravelAndRestartForgetsIt) {
  game.hold(SDL_SCANCODE_UP, 100);
  game.tap(SDL_SCANCODE_ESCAPE);
  game.choose("Retry");
  game.wait(2000);
  EXPECT_EQ(game.state().unravels, 1);
  game.tap(SDL_SCANCODE_ESCAPE);
  game.choose("Restart room");
  EXPECT_EQ(game.state().unravels, 0);
}

TEST_F(FairVisit, TheSpaceThatClosesAChaptersCardDoesNotStartTheClock) {
  game.go(start_campaign(game.context(), 0));
  ASSERT_EQ(game.screen(), "chapter");
  game.hold(SDL_SCANCODE_SPACE, 300);
  ASSERT_EQ(game.screen(), "play");
  EXPECT_TRUE(game.session().is_waiting());
}

TEST_F(FairVisit, AnEarlyTurnIsDroppedUnlessTheSettingQueuesIt) {
  for (const bool queues : {false, true}) {
    game.run().give_up();
    game.context().set(&storage::Settings::queue_turns, queues);
    game.hold(SDL_SCANCODE_X, 50);
    game.wait(50);
    game.hold(SDL_SCANCODE_X, 50);
    game.wait(150);
    EXPECT_EQ(game.state().turns, queues ? 2 : 1);
    EXPECT_EQ(replay(game.session().room(), game.session().recording(), game.state().clock), game.state());
    EXPECT_FALSE(game.session().is_assisted());
  }
}

TEST(Par, IsShownAsTheLongestTimeThatEarnsItsStar) {
  EXPECT_EQ(par_time({.par = 7}), 1400);
  EXPECT_EQ(par_time({.par = 7.334}), 1466);  // 7.335 s would be too late.
}

}  // namespace fair_clock
}  // namespace

}  // namespace qs::game
