// Rooms in which time matters. Each that is said to be beatable has a route here that shows it.

#include <gtest/gtest.h>

#include "quarterstitch/solver/solve.hpp"
#include "quarterstitch/world/replay.hpp"
#include "solver/ample_time.hpp"
#include "support/rooms.hpp"

namespace qs::solver {
namespace {

using physics::to_ticks;
using world::Key;
using world::Plan;
using world::Room;

Plan corridor(int length = 10) {
  Plan plan =
      test::plan_of({std::string(length, '#'), "#@" + std::string(length - 4, '.') + "E#", std::string(length, '#')});
  plan.turns = 0;
  return plan;
}

/// A wind against the runner that drops to `least` once a period.
world::Zone headwind(double period, double least = 0) {
  return {world::ZoneType::wind, {4, 1, 4, 1}, {-3000 - least, 0}, {-3000, 0}, period};
}

bool clears(const Room& room, const world::Route& route) {
  const world::State end = replay(room, route);
  return end.phase == world::Phase::cleared && end.unravels == 0;
}

void expect_solved(const Plan& plan, const world::Route& witness) {
  const Room room(plan);
  ASSERT_TRUE(clears(room, witness));
  const Result result = solve(room, {.time_limit = ample_time});
  ASSERT_TRUE(result.solution) << describe(room, result);
  EXPECT_TRUE(clears(room, result.solution->route));
}

TEST(Waiting, ForASlowMothToLeaveTheWay) {
  for (const double period : {9.0, 40.0, 600.0}) {
    Plan plan = corridor();
    plan.moths = {{{5, 1}, {5, 0}, period}};
    expect_solved(plan, {{to_ticks(period / 2 - 0.5), {Key::right}}});
  }
}

TEST(Waiting, ForASlowMothWhileAQuickOneKeepsTime) {
  Plan plan = corridor();
  plan.moths = {{{5, 1}, {5, 0}, 90}, {{1, 0}, {3, 0}, 1}};
  expect_solved(plan, {{to_ticks(44), {Key::right}}});
}

TEST(Waiting, ForTwoMothsToComeIntoStep) {
  Plan plan = corridor(7);
  // Half a period apart, one is always in the way; the second gains that on the first in 50 s.
  plan.moths = {{{3, 1}, {3, 0}, 1}, {{3, 1}, {3, 0}, 0.99, 0.5}};
  expect_solved(plan, {{to_ticks(49.27), {Key::right}}});
}

TEST(Waiting, ForAGustToDrop) {
  Plan plan = corridor(12);
  plan.zones = {headwind(30)};
  expect_solved(plan, {{0, {Key::right}}, {to_ticks(30), {Key::right}}});
}

TEST(Waiting, OnASlowPatchTakesFewStates) {
  Plan plan = test::plan_of({"#######", "#.....#", "#@....#", "###%%##", "###..##", "###E.##", "#######"});
  plan.turns = 0;
  plan.fray_delay = 6;
  const Result result = solve(Room(plan), {.time_limit = ample_time});
  EXPECT_TRUE(clears(Room(plan), result.solution.value().route));
  EXPECT_LT(result.progress.states, 3000U);
}

TEST(Waiting, ForARunnerThatOnlyCreeps) {
  Plan plan = corridor(5);
  plan.feel.in(physics::Medium::land).run_speed = 2;
  expect_solved(plan, {{0, {Key::right}}, {to_ticks(30), {Key::right}}});
}

TEST(Waiting, SavesTheTurnThatWouldStillTheMoth) {
  Plan plan = corridor();
  plan.turns.reset();
  plan.moths = {{{5, 1}, {5, 0}, 40}};
  const Result result = solve(Room(plan), {.fewest_turns = true, .time_limit = ample_time});
  EXPECT_EQ(result.solution.value().turns, 0);
}

TEST(Waiting, InVainIsExhausted) {
  Plan blocked = corridor();
  blocked.moths = {{{5, 1}, {6, 1}, 20}};
  Plan blown = corridor(12);
  blown.zones = {headwind(20, 9000)};
  for (const Plan& plan : {blocked, blown})
    EXPECT_EQ(solve(Room(plan), {.time_limit = ample_time}).verdict, Verdict::exhausted);
}

TEST(Waiting, LongerThanARouteMayLastIsNotCalledExhausted) {
  Plan plan = test::plan_of({"###", "#@#", "#%#", "#%#", "#E#", "###"});
  plan.turns = 0;
  plan.fray_delay = 2000;
  const Result result = solve(Room(plan), {.time_limit = ample_time});
  EXPECT_EQ(result.verdict, Verdict::out_of_time);
  EXPECT_TRUE(result.passed_the_hour);
}

TEST(Waiting, AnHourIsCutShortWhenTheTimeIsUp) {
  Plan plan = test::plan_of({"###", "#@#", "#%#", "#E#", "###"});
  plan.turns = 0;
  plan.fray_delay = 3600;
  // The slack alone is 100 plays of 720,000 ticks, all of which must be open to being stopped.
  int readings = 0;
  const Result whole =
      solve(Room(plan), {.time_limit = ample_time, .on_progress = [&](const Progress&) { return ++readings > 0; }});
  EXPECT_TRUE(clears(Room(plan), whole.solution.value().route));
  int left = readings + 200;
  const Result cut =
      solve(Room(plan),
            {.careful = true, .time_limit = ample_time, .on_progress = [&](const Progress&) { return --left > 0; }});
  EXPECT_EQ(left, 0);
  EXPECT_EQ(cut.solution.value().slack, std::nullopt);
}

TEST(Failing, NamesTheNearestOfAllThatWasMissed) {
  Plan plan = test::plan_of(
      {"#####", "#o..#", "#...#", "#...#", "#..o#", "#...#", "#...#", "#...#", "#...#", "#E.@#", "#####"});
  plan.turns = 0;
  EXPECT_EQ(solve(Room(plan), {.time_limit = ample_time}).missed.value().cell, (world::Cell{3, 4}));
}

TEST(Failing, InARoomWithAFlowerLeavesOpenThatARetryWouldDo) {
  Plan plan = test::plan_of({"####", "#E.#", "#..#", "#..#", "#..#", "#..#", "#..#", "#F@#", "####"});
  plan.turns = 0;
  const Room room(plan);
  EXPECT_TRUE(describe(room, solve(room, {.time_limit = ample_time}))
                  .starts_with("search exhausted (likely impossible without a retry)"));
}

}  // namespace
}  // namespace qs::solver
