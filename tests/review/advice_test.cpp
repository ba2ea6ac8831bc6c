#include "quarterstitch/review/advice.hpp"

#include <gtest/gtest.h>

#include "quarterstitch/review/outlook.hpp"
#include "quarterstitch/solver/solve.hpp"
#include "quarterstitch/world/replay.hpp"
#include "review/rooms.hpp"

namespace qs::review {
namespace {

using physics::to_ticks;
using world::Key;
using world::Room;
using world::State;

/// At the foot of `one_way_drop`, without its button.
State fallen_in(const Room& room) {
  return replay(room, {{0, {Key::right}}, {to_ticks(0.3), {}}, {to_ticks(1.2), {Key::left}}, {to_ticks(2), {}}},
                to_ticks(3));
}

TEST(Hint, IsTheFirstStepOfAWayThatClears) {
  const Room room(test::on_foot({"######################", "#....................#", "#....................#",
                                 "#....................#", "#@..^......^......^.E#", "######################"}));
  const Step step = hint_for(solver::Seeker(room), begin(room)).step.value();
  EXPECT_EQ(replay(room, step.route).phase, world::Phase::cleared);
  const State after = replay(room, step.route, step.until);
  EXPECT_TRUE(after.runner.grounded);
  EXPECT_GT(cell_at(after.runner.position).column, 4);
  EXPECT_LT(cell_at(after.runner.position).column, 18);
}

TEST(Hint, ForARunnerThatIsUnravellingStartsWhereItComesBack) {
  const Room room(test::pit(3));
  const State unravelling = replay(room, {{0, {Key::retry}}}, 10);
  const Step step = hint_for(solver::Seeker(room), unravelling).step.value();
  EXPECT_EQ(step.from.clock, 1 + world::unravel_duration);
  EXPECT_EQ(step.from.runner, begin(room).runner);
}

TEST(DeadEnd, CallsForARetryOrIfAFlowerKeepsItARestart) {
  for (const bool has_flower : {false, true}) {
    const Room room(test::one_way_drop(has_flower));
    const solver::Seeker seeker(room);
    const Remedy remedy = has_flower ? Remedy::restart : Remedy::retry;
    EXPECT_EQ(look_for_dead_end(seeker, fallen_in(room)).remedy, remedy);
    EXPECT_EQ(hint_for(seeker, fallen_in(room)).remedy, remedy);
    EXPECT_EQ(look_for_dead_end(seeker, begin(room)).remedy, std::nullopt);
  }
}

TEST(DeadEnd, CallsOnlyForARetryWhereTheFlowerIsAboveIt) {
  world::Plan plan = test::one_way_drop(false);
  plan.tiles[{4, 1}] = world::Tile::flower;
  const Room room(plan);
  ASSERT_TRUE(fallen_in(room).bank.flower);
  EXPECT_EQ(look_for_dead_end(solver::Seeker(room), fallen_in(room)).remedy, Remedy::retry);
}

TEST(DeadEnd, IsNotSpokenOfInARoomThatTheSolverCannotClearAtAll) {
  const Room room(test::impassable());
  EXPECT_EQ(look_for_dead_end(solver::Seeker(room), begin(room)).remedy, std::nullopt);
}

TEST(Outlook, SeesAWayThatNeedsARetryAtAFlower) {
  // The flower hangs from the ceiling, so whoever comes back there falls upward, to the zipper.
  const Room room(test::on_foot(
      {"########", "#####.E#", "#####..#", "#####..#", "#####..#", "#.F....#", "#......#", "#@.....#", "########"}));
  ASSERT_EQ(solver::solve(room).verdict, solver::Verdict::exhausted);
  const world::Route route = outlook_from(solver::Seeker(room), begin(room)).route.value();
  EXPECT_EQ(replay(room, route).phase, world::Phase::cleared);
}

}  // namespace
}  // namespace qs::review
