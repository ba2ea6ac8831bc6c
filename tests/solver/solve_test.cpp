#include "quarterstitch/solver/solve.hpp"

#include <gtest/gtest.h>

#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/world/replay.hpp"
#include "solver/ample_time.hpp"
#include "support/rooms.hpp"
#include "support/shipped.hpp"

namespace qs::solver {
namespace {

using world::Key;
using world::Room;
using world::Route;

Room room_of(const std::vector<std::string>& rows) { return Room(test::plan_of(rows)); }

Result solved_with(const Room& room, Options options = {}) {
  options.time_limit = ample_time;
  return solve(room, options);
}

void expect_clears(const Room& room, const Result& result) {
  ASSERT_TRUE(result.solution) << describe(room, result);
  const world::State end = replay(room, result.solution->route);
  EXPECT_EQ(end.phase, world::Phase::cleared);
  EXPECT_EQ(end.unravels, 0);
  EXPECT_EQ(end.clock, result.solution->time);
  EXPECT_EQ(end.turns, result.solution->turns);
}

/// The zipper is five tiles up the left wall: one turn, and no fewer.
Room cliff() { return room_of({"#####", "#E..#", "#...#", "#...#", "#...#", "#...#", "#...#", "#..@#", "#####"}); }

TEST(Solving, FindsARouteThroughEveryPart) {
  for (const auto& file : test::example_rooms()) {
    SCOPED_TRACE(file);
    const Room room(test::load_plan(file));
    expect_clears(room, solved_with(room));
  }
}

TEST(Solving, FindsACarefulRouteThroughEveryPart) {
  for (const auto& file : test::example_rooms()) {
    SCOPED_TRACE(file);
    const Room room(test::load_plan(file));
    const Result result = solved_with(room, {.careful = true});
    expect_clears(room, result);
    EXPECT_TRUE(result.solution && is_unhurried(result.solution->route) &&
                slack(room, result.solution->route) >= careful_slack)
        << describe(room, result);
  }
}

TEST(Solving, GivesTheSameRouteEveryTime) {
  const Room room(test::load_plan(test::source_data().root / "examples/moth.json"));
  for (const bool careful : {false, true}) {
    EXPECT_EQ(solved_with(room, {.careful = careful}).solution.value().route,
              solved_with(room, {.careful = careful}).solution.value().route);
  }
}

TEST(Solving, JustRunsDownAnOpenHall) {
  const Room room =
      room_of({"################", "#..............#", "#..............#", "#@.....o......E#", "################"});
  EXPECT_EQ(solved_with(room).solution.value().route, (Route{{0, {Key::right}}}));
}

TEST(Solving, WritesARouteThatReplaysToTheEndOfAVeryLongRun) {
  const Room room = room_of({std::string(99, '#'), "#@" + std::string(95, '.') + "E#", std::string(99, '#')});
  expect_clears(room, solved_with(room, {.max_turns = 0}));
}

TEST(Solving, FindsTheFewestTurns) {
  const Result result = solved_with(cliff(), {.fewest_turns = true});
  expect_clears(cliff(), result);
  EXPECT_EQ(result.solution.value().turns, 1);
  EXPECT_TRUE(result.solution.value().is_fewest);
}

TEST(Solving, OrdersMoreButtonsThanItCanTryEveryOrderOf) {
  const Room room = room_of({"####################", "#oooooooooooooooooo#", "#..................#",
                             "#ooooooo.@.oooooooE#", "####################"});
  expect_clears(room, solved_with(room));
}

TEST(Failing, ToReachAButtonBehindClothIsCertain) {
  const Room room = room_of({"#######", "#@.E#o#", "#######"});
  const Result result = solved_with(room);
  EXPECT_EQ(result.verdict, Verdict::walled_off);
  EXPECT_EQ(describe(room, result), "walled off (certain): nothing can reach the button at [5, 1]");
}

TEST(Failing, ToGetAWeightPastItsOwnGateIsCertain) {
  const Room room = room_of({"#######", "#E@WG_#", "#######"});
  EXPECT_EQ(describe(room, solved_with(room)), "walled off (certain): no weight can reach the pad at [5, 1]");
}

TEST(Failing, IsNotCertainWhereAWayLeadsRoundTheOutside) {
  const Room room = room_of({".#.", "@#E", "###"});
  expect_clears(room, solved_with(room));
}

TEST(Failing, AfterTryingEverythingNamesTheButtonNeverReached) {
  const Room room = room_of({"#####", "#o..#", "#...#", "#...#", "#...#", "#...#", "#...#", "#Eo@#", "#####"});
  const Result result = solved_with(room, {.max_turns = 0});
  EXPECT_EQ(result.verdict, Verdict::exhausted);
  EXPECT_EQ(
      describe(room, result),
      "search exhausted (likely impossible): held at most 1 of 2 buttons, and never reached the button at [1, 1]");
}

TEST(Failing, SaysWhenButtonsCanOnlyBeHadApart) {
  const Room room = room_of({"#####", "#.@E#", "#.#.#", "#.#.#", "#.#.#", "#.#.#", "#.#.#", "#o#o#", "#####"});
  const Result result = solved_with(room, {.max_turns = 0});
  EXPECT_TRUE(result.missed_alone);
  EXPECT_EQ(result.progress.most_buttons, 1);
}

TEST(Failing, ForLackOfTimeOrWhenCancelledIsOutOfTime) {
  EXPECT_EQ(solve(cliff(), {.time_limit = 0}).verdict, Verdict::out_of_time);
  EXPECT_EQ(solved_with(cliff(), {.on_progress = [](const Progress&) { return false; }}).verdict, Verdict::out_of_time);
}

TEST(Slack, IsFullWhereTimingDoesNotMatterAndNoneWhereTheRouteFails) {
  const Room room = room_of({"#@....E#", "########"});
  EXPECT_EQ(slack(room, {{100, {Key::right}}}), 1);
  EXPECT_EQ(slack(room, {{100, {Key::left}}}), 0);
}

TEST(Slack, MovesEachChangeByUpTo20MillisecondsEitherWay) {
  // The run takes 133 ticks, so the time allowed decides how late a start may be.
  const Room room = room_of({"@.....E", "#######"});
  const Route route{{100, {Key::right}}};
  EXPECT_EQ(slack(room, route, 233 + 4), 1);
  EXPECT_LT(slack(room, route, 233 + 3), 1);
  EXPECT_NEAR(slack(room, route, 233), 5.0 / 9, 0.15);
  EXPECT_GT(slack(room, route, 233 - 4), 0);
  EXPECT_EQ(slack(room, route, 233 - 5), 0);
}

TEST(Slack, CountsARunThatUnravelsOnTheWayAsLost) {
  const Room room = room_of({"#@....E#", "########"});
  EXPECT_EQ(slack(room, {{10, {Key::retry}}, {100, {Key::right}}}), 0);
}

TEST(CarefulRoutes, ChangeKeysAtMostEvery150MillisecondsButMayLetGoOfTurn) {
  EXPECT_TRUE(is_unhurried({{0, {Key::turn}}, {5, {}}, {30, {Key::left}}}));
  EXPECT_FALSE(is_unhurried({{0, {Key::turn}}, {5, {}}, {29, {Key::left}}}));
  EXPECT_FALSE(is_unhurried({{0, {Key::jump}}, {5, {}}}));
}

}  // namespace
}  // namespace qs::solver
