#include <gtest/gtest.h>

#include "quarterstitch/formats/feel_file.hpp"
#include "quarterstitch/game/speedrun.hpp"
#include "quarterstitch/game/timestep.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/driven_game.hpp"

namespace qs::game {
namespace {

using namespace std::chrono_literals;
using physics::to_ticks;
using world::Key;

Session long_corridor() { return test::session_in({"#@......E#", "##########"}); }
Session needles() { return test::session_in({"#........#", "#........#", "#@o.^^..E#", "##########"}); }

int rewind_all(Session& session) {
  int ticks = 0;
  while (ticks <= longest_rewind && session.rewind()) ++ticks;
  return ticks;
}

physics::Feel shipped_feel(std::string_view name) {
  return formats::load_feel(test::source_data().feel(name), test::source_data()).value.value();
}

TEST(Rewind, PassesBackThroughEveryStateUnravelsAndChangesOfRulesIncluded) {
  Session session = needles();
  std::vector<world::State> played;
  for (int tick = 0; tick < 900; ++tick) {
    if (tick == 450) session.set_assists({.feel = shipped_feel("classic")});
    if (tick == 520) session.set_assists({.no_unravelling = true});
    played.push_back(session.current());
    session.tick({tick < 560 ? Key::right : Key::left});
  }
  ASSERT_GT(session.current().unravels, 0);
  ASSERT_FALSE(session.is_cleared());
  for (; !played.empty(); played.pop_back()) {
    ASSERT_TRUE(session.rewind());
    ASSERT_EQ(session.current(), played.back()) << played.size();
  }
  EXPECT_FALSE(session.rewind());
  EXPECT_TRUE(session.recording().empty());
}

TEST(Rewind, LeavesARecordingThatReplaysToTheSameState) {
  Session session = needles();
  for (int round = 1; round <= 20; ++round) {
    test::hold(session, {Key::right}, 37 + round);
    test::hold(session, {Key::left, Key::jump}, 61);
    test::hold(session, {Key::turn}, 9);
    for (int tick = 0; tick < 4 * round; ++tick) session.rewind();
    world::State replayed = replay(session.room(), session.recording(), session.current().clock);
    replayed.unravels = session.current().unravels;  // Those of earlier attempts are not in the recording.
    ASSERT_EQ(replayed, session.current());
  }
  EXPECT_GT(session.earlier_attempts().time, 0);
}

TEST(Rewind, StopsThirtySecondsBeforeTheFurthestMomentPlayed) {
  Session session = long_corridor();
  session.start();
  test::hold(session, {}, to_ticks(45.3));
  EXPECT_EQ(rewind_all(session), to_ticks(30));
  EXPECT_EQ(session.current().clock, to_ticks(15.3));
  test::hold(session, {}, 7);
  EXPECT_EQ(rewind_all(session), 7);
}

TEST(Rewind, KeepsOneStateASecondHoweverLongTheRun) {
  Session session = long_corridor();
  session.start();
  for (int tick = 0; tick < to_ticks(600); ++tick) {
    session.tick({});
    ASSERT_LE(session.history().states_kept(), 31U);
  }
}

TEST(Rewind, CannotUndoAClearOrARestart) {
  Session session = long_corridor();
  test::hold(session, {Key::right}, 600);
  EXPECT_FALSE(session.rewind());
  EXPECT_TRUE(session.is_cleared());
  EXPECT_FALSE(session.is_assisted());
  session.restart();
  EXPECT_FALSE(session.rewind());
}

TEST(NoUnravelling, LetsTheRunnerThroughNeedles) {
  Session session = needles();
  session.set_assists({.no_unravelling = true});
  test::hold(session, {Key::right}, 600);
  EXPECT_TRUE(session.is_cleared());
  EXPECT_EQ(session.current().unravels, 0);
}

TEST(NoUnravelling, StillBringsTheRunnerBackFromARetryOrAFall) {
  Session session = test::session_in({".@..E", ".####"});
  session.set_assists({.no_unravelling = true});
  session.start();
  EXPECT_TRUE(session.tick({Key::retry}).has(world::Event::unravel));
  test::hold(session, {}, world::unravel_duration);
  for (int tick = 0; tick < to_ticks(3) && session.current().unravels == 1; ++tick) session.tick({Key::left});
  EXPECT_EQ(session.current().unravels, 2);
  test::hold(session, {}, world::unravel_duration);
  EXPECT_EQ(session.current().runner.position, begin(session.room()).runner.position);
}

TEST(Assists, OneTickOfAnyMarksTheRunUntilTheRoomBeginsAgain) {
  for (const Assists& assists :
       {Assists{.slowed = true}, Assists{.no_unravelling = true}, Assists{.feel = shipped_feel("classic")}}) {
    Session session = long_corridor();
    session.set_assists(assists);
    EXPECT_FALSE(session.is_assisted());
    session.tick({Key::up});
    session.set_assists({});
    test::hold(session, {Key::right}, 600);
    EXPECT_TRUE(session.is_assisted());
    session.restart();
    session.tick({Key::up});
    EXPECT_FALSE(session.is_assisted());
  }
}

TEST(Assists, PractisingWithTheRoomsOwnFeelIsNone) {
  Session session = long_corridor();
  session.set_assists({.feel = session.room().plan().feel});
  session.tick({});
  EXPECT_FALSE(session.is_assisted());
}

TEST(GameSpeed, StretchesEachTick) {
  Timestep timestep(0s, 0.5);
  timestep.advance_to(24ms);
  EXPECT_EQ(timestep.take_tick(), Time{10ms});
  EXPECT_EQ(timestep.take_tick(), Time{20ms});
  EXPECT_FALSE(timestep.take_tick());
  EXPECT_DOUBLE_EQ(timestep.blend(), 0.4);
}

TEST(SpeedrunClock, ShowsTheLastSplitsGapUntilThisRoomHasLostMore) {
  SpeedrunClock clock(storage::Speedrun{{100, 200}});
  const auto run_to = [&](physics::Ticks time) {
    while (clock.time() < time) clock.tick();
  };
  run_to(90);
  EXPECT_FALSE(clock.gap());
  clock.split();
  run_to(185);
  EXPECT_EQ(clock.gap(), -10);
  run_to(230);
  EXPECT_EQ(clock.gap(), 30);
  clock.split();
  EXPECT_EQ(clock.gap_at(0), -10);
  EXPECT_EQ(clock.gap_at(1), 30);
}

}  // namespace
}  // namespace qs::game
