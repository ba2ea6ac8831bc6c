#include <gtest/gtest.h>

#include <cmath>

#include "quarterstitch/review/rating.hpp"
#include "quarterstitch/world/replay.hpp"
#include "review/rooms.hpp"

namespace qs::review {
namespace {

using world::Key;
using world::Room;

double clear_rate_in(const world::Plan& plan, Hands hands = average_hands) {
  const Room room(plan);
  return rate(solver::Seeker(room), {.hands = hands, .attempts = 150}).clear_rate();
}

TEST(ModelPlayer, ClearsLessAsAGapWidens) {
  // A running jump is 274 px long, and the runner is 32 wide: seven tiles are all but its limit.
  const double narrow = clear_rate_in(test::pit(3));
  const double wide = clear_rate_in(test::pit(7));
  const double widest = clear_rate_in(test::pit(8));
  EXPECT_GT(narrow, 0.95);
  EXPECT_GT(narrow, wide);
  EXPECT_GT(wide, widest);
}

TEST(ModelPlayer, ClearsLessAsAPassageNarrows) {
  const double roomy = clear_rate_in(test::pit(4, 5));
  const double low = clear_rate_in(test::pit(4, 3));
  const double lowest = clear_rate_in(test::pit(4, 2));
  EXPECT_GT(roomy, low);
  EXPECT_GT(low, lowest);
  EXPECT_GT(lowest, 0);
}

TEST(ModelPlayer, ClearsLessAsItsHandsGetWorse) {
  const world::Plan plan = test::pit(7);
  const double average = clear_rate_in(plan);
  EXPECT_GT(clear_rate_in(plan, expert_hands), average);
  EXPECT_GT(average, clear_rate_in(plan, beginner_hands));
}

TEST(ModelPlayer, PressesWithAGaussianErrorOfItsHandsSize) {
  const Room room(test::plan_of({"#@....E#", "########"}));
  const solver::Seeker seeker(room);
  const Player player(seeker, {{200, {Key::right}}}, average_hands);
  constexpr int tries = 2000;
  double sum = 0;
  double squares = 0;
  int within_one = 0;
  for (int seed = 0; seed < tries; ++seed) {
    const double error = physics::to_seconds(player.attempt_blind(seed).route.at(0).tick - 200);
    sum += error;
    squares += error * error;
    within_one += std::abs(error) < 0.051 ? 1 : 0;
  }
  EXPECT_NEAR(sum / tries, 0, 0.004);
  EXPECT_NEAR(std::sqrt(squares / tries), 0.05, 0.003);
  EXPECT_NEAR(1.0 * within_one / tries, 0.706, 0.035);  // Rounding to ticks makes that 1.05 deviations.
}

TEST(ModelPlayer, AnswersNothingSoonerThanItsDelay) {
  const Room room(test::pit(6));
  const solver::Seeker seeker(room);
  const world::Route route = solver::solve(room).solution.value().route;
  const Player player(seeker, route, beginner_hands);
  for (int seed = 0; seed < 100; ++seed) {
    const world::Route seeing = player.attempt(seed).route;
    const world::Route blind = player.attempt_blind(seed).route;
    for (world::Ticks tick = 0; tick < physics::to_ticks(beginner_hands.delay); ++tick)
      ASSERT_EQ(keys_at(seeing, tick), keys_at(blind, tick));
  }
}

TEST(ModelPlayer, PlaysOnlyThroughKeysAndAlikeForOneSeed) {
  const Room room(test::pit(6));
  const solver::Seeker seeker(room);
  const Player player(seeker, solver::solve(room).solution.value().route, beginner_hands);
  for (int seed = 0; seed < 40; ++seed) {
    const Attempt attempt = player.attempt(seed);
    EXPECT_EQ(replay(room, attempt.route, attempt.end.clock), attempt.end);
    EXPECT_EQ(attempt.ending == Ending::cleared, attempt.end.phase == world::Phase::cleared);
    EXPECT_EQ(player.attempt(seed).route, attempt.route);
  }
}

TEST(ModelPlayer, FindsItsWayBackToItsRouteFromAnywhere) {
  const Room room(test::pit(4));
  const solver::Seeker seeker(room);
  const world::Route astray{{0, {Key::right, Key::jump}}, {60, {Key::left}}};
  const world::State from = replay(room, astray, 90);
  const Attempt attempt = Player(seeker, solver::solve(room).solution.value().route, expert_hands).go_on_from(from, 0);
  EXPECT_EQ(attempt.ending, Ending::cleared);
  EXPECT_EQ(replay(room, continued(astray, from.clock, attempt.route)), attempt.end);
}

TEST(ModelPlayer, GoesBackForAButtonThatItMissed) {
  const Room room(
      test::on_foot({"####################", "#..................#", "#.......o..........#", "#..................#",
                     "#..................#", "#@................E#", "####################"}));
  const solver::Seeker seeker(room);
  const Player player(seeker, solver::solve(room).solution.value().route, {"shaky", 0.15, 0.25});
  int blind_misses = 0;
  int replans = 0;
  for (int seed = 0; seed < 40; ++seed) {
    blind_misses += player.attempt_blind(seed).ending == Ending::gave_up ? 1 : 0;
    const Attempt attempt = player.attempt(seed);
    EXPECT_EQ(attempt.ending, Ending::cleared) << seed;
    replans += attempt.replans;
  }
  EXPECT_GT(blind_misses, 0);
  EXPECT_GT(replans, 0);
}

}  // namespace
}  // namespace qs::review
