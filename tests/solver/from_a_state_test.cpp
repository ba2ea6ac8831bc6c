#include <gtest/gtest.h>

#include <vector>

#include "quarterstitch/solver/seeker.hpp"
#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/solver/solve.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/rooms.hpp"

namespace qs::solver {
namespace {

using world::Key;
using world::Room;
using world::Route;
using world::State;

Room tall_hall() {
  return Room(test::plan_of({"############", "#E.........#", "#..........#", "#..........#", "#..........#",
                             "#..........#", "#o..@..^..o#", "############"}));
}

TEST(FromAState, TheRouteGoesOnFromAnyMomentOfARun) {
  const Room room = tall_hall();
  const Route start{{0, {Key::right}},
                    {20, {Key::right, Key::jump}},
                    {90, {Key::turn}},
                    {150, {Key::retry}},
                    {160, {Key::left, Key::jump}}};
  for (world::Ticks moment = 0; moment < 300; moment += 23) {
    for (const bool careful : {false, true}) {
      Options options = within_states(careful ? 5000 : unbounded);
      options.careful = careful;
      options.from = replay(room, start, moment);
      const Solution solution = solve(room, options).solution.value();
      EXPECT_GE(solution.route.at(0).tick, moment);
      const State end = replay(room, continued(start, moment, solution.route));
      EXPECT_EQ(end.phase, world::Phase::cleared) << moment;
      EXPECT_EQ(end.clock, solution.time);
      EXPECT_EQ(end.unravels, options.from->unravels);
    }
  }
}

TEST(FromAState, TurnsAlreadyMadeCountTowardTheLimit) {
  const Room room = tall_hall();
  Options options = within_states(unbounded);
  options.from = replay(room, {{0, {Key::turn}}}, 5);
  options.max_turns = 0;
  EXPECT_EQ(solve(room, options).verdict, Verdict::exhausted);
}

TEST(FromAState, ThatIsClearedNothingIsLeftToDo) {
  const Room room(test::plan_of({"#@.E#", "#####"}));
  Options options = within_states(10);
  options.from = replay(room, {{0, {Key::right}}});
  EXPECT_EQ(solve(room, options).solution.value().time, options.from->clock);
}

TEST(BudgetInStates, EndsASearchWithinOneExpansionOfIt) {
  const Result result = solve(tall_hall(), within_states(20));
  EXPECT_EQ(result.verdict, Verdict::out_of_states);
  EXPECT_GE(result.progress.states, 20U);
  EXPECT_LE(result.progress.states, 20U + 13);  // Twelve moves and a wait.
}

TEST(Seeking, StopsWhereItIsToldAndKeepsOutOfWhatItShuns) {
  const Room room = tall_hall();
  const Seeker seeker(room);
  const auto has_a_button = [](const State& state) { return state.haul.buttons > 0; };
  const auto is_left_of_the_start = [](const State& state) { return cell_at(state.runner.position).column < 3; };
  const Way way =
      seeker.seek({.from = begin(room), .max_states = 50'000, .arrives = has_a_button, .shuns = is_left_of_the_start})
          .value();
  EXPECT_EQ(replay(room, way.route, way.end.clock), way.end);
  EXPECT_EQ(way.end.pickups, (std::vector{world::PickupState::waiting, world::PickupState::taken}));
}

TEST(Seeking, WarilyGivesARouteThatAPersonCouldPlay) {
  const Room room(test::plan_of({"##############", "#............#", "#............#", "#............#",
                                 "#............#", "#@....^^....E#", "##############"}));
  const Route route = Seeker(room)
                          .seek({.from = begin(room), .max_states = 50'000, .manner = Manner::wary, .max_turns = 0})
                          .value()
                          .route;
  EXPECT_TRUE(is_unhurried(route));
  EXPECT_GE(slack(room, route), careful_slack);
}

}  // namespace
}  // namespace qs::solver
