#include <gtest/gtest.h>

#include "quarterstitch/world/replay.hpp"
#include "support/driven_game.hpp"

namespace qs::game {
namespace {

using namespace std::chrono_literals;
using world::Key;

int take_all(Timestep& timestep) {
  int ticks = 0;
  while (timestep.take_tick()) ++ticks;
  return ticks;
}

TEST(Timestep, GivesTwoHundredTicksASecondAtAnyFrameRate) {
  for (const int rate : {30, 60, 144, 240, 1000}) {
    Timestep timestep(7s);
    int ticks = 0;
    for (int frame = 1; frame <= 60 * rate; ++frame) {
      timestep.advance_to(7s + Time{1s} * frame / rate);
      ticks += take_all(timestep);
    }
    EXPECT_EQ(ticks, 60 * 200) << rate;
  }
}

TEST(Timestep, BlendsByWhatIsLeftOver) {
  Timestep timestep(0s);
  timestep.advance_to(12ms);
  EXPECT_EQ(timestep.take_tick(), Time{5ms});
  EXPECT_EQ(timestep.take_tick(), Time{10ms});
  EXPECT_FALSE(timestep.take_tick());
  EXPECT_DOUBLE_EQ(timestep.blend(), 0.4);
}

TEST(Timestep, AStallIsNeverMadeUp) {
  Timestep timestep(0s);
  timestep.advance_to(10s);
  EXPECT_EQ(take_all(timestep), longest_frame / tick_length);
  timestep.advance_to(10s + 20ms);
  EXPECT_EQ(take_all(timestep), 4);
}

TEST(Timestep, IgnoresATimeThatHasPassed) {
  Timestep timestep(1s);
  timestep.advance_to(990ms);
  EXPECT_EQ(take_all(timestep), 0);
  EXPECT_EQ(timestep.blend(), 0);
}

TEST(FrameLimiter, MakesUpALateFrameButNotAStall) {
  FrameLimiter limiter;
  EXPECT_EQ(limiter.next_frame(0ms, 50), 20ms);
  EXPECT_EQ(limiter.next_frame(23ms, 50), 40ms);
  EXPECT_EQ(limiter.next_frame(500ms, 50), 520ms);
}

Session corridor(std::optional<world::Route> script = {}) {
  return test::session_in({"#@......E#", "##########"}, std::move(script));
}

TEST(Session, KeepsTheStateBeforeTheLastTick) {
  Session session = corridor();
  test::hold(session, {Key::right}, 10);
  const world::State before = session.current();
  session.tick({Key::right});
  EXPECT_EQ(session.previous(), before);
  EXPECT_GT(session.current().runner.position.x, before.runner.position.x);
}

TEST(Session, ItsRecordingReplaysToTheSameState) {
  Session session = corridor();
  test::hold(session, {Key::right, Key::jump}, 30);
  test::hold(session, {Key::left, Key::retry}, 5);
  test::hold(session, {Key::right}, 600);
  ASSERT_TRUE(session.is_cleared());
  world::State replayed = replay(session.room(), session.recording());
  EXPECT_EQ(std::exchange(replayed.unravels, 1), 0);  // The recording is of the second attempt alone.
  EXPECT_EQ(replayed, session.current());
}

TEST(Session, RetryUnravelsAtOnceAndRestartsWhenHeld) {
  Session session = corridor();
  test::hold(session, {Key::right}, 20);
  EXPECT_TRUE(session.tick({Key::retry}).has(world::Event::unravel));
  test::hold(session, {Key::retry}, restart_hold - 2);
  EXPECT_EQ(session.current().unravels, 1);
  session.tick({Key::retry});
  EXPECT_EQ(session.current(), begin(session.room()));
  EXPECT_TRUE(session.recording().empty());
}

TEST(Session, RetryStillHeldAfterARestartDoesNothingUntilPressedAgain) {
  Session session = corridor();
  test::hold(session, {Key::retry}, restart_hold);
  test::hold(session, {Key::retry, Key::up}, 500);
  EXPECT_EQ(session.current().clock, 500);
  EXPECT_EQ(session.current().unravels, 0);
  session.tick({});
  EXPECT_TRUE(session.tick({Key::retry}).has(world::Event::unravel));
}

TEST(Session, FollowsAScriptWhateverThePlayerHolds) {
  const world::Route route{{0, {Key::retry}}, {2 * restart_hold, {Key::right}}};
  Session session = corridor(route);
  test::hold(session, {Key::left, Key::turn}, 1000);
  EXPECT_TRUE(session.is_cleared());
  EXPECT_EQ(session.current(), replay(session.room(), route));
}

TEST(Session, ThePlayersRetryStartsAScriptOver) {
  Session session = corridor(world::Route{{0, {Key::right}}});
  test::hold(session, {}, 50);
  session.tick({Key::retry});
  EXPECT_EQ(session.current().clock, 0);
}

}  // namespace
}  // namespace qs::game
