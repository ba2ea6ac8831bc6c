#include "quarterstitch/physics/swing.hpp"
#include "rig.hpp"

namespace qs::physics {
namespace {

TEST(Time, RunsAt200TicksASecondAndRoundsToTheNearestTick) {
  EXPECT_EQ(to_ticks(1), 200);
  EXPECT_EQ(to_ticks(0.0024), 0);
  EXPECT_EQ(to_ticks(0.0026), 1);
  EXPECT_EQ(to_seconds(48), 0.24);
}

TEST(Lengths, RoundTo65536thsOfAPixelAlikeForBothSigns) {
  constexpr double step = 1.0 / 65536;
  for (const auto& [steps, rounded] : {std::pair{0.49, 0}, {0.51, 1}, {1.5, 2}, {2.5, 2}, {655360.3, 655360}}) {
    EXPECT_EQ(quantised(steps * step), rounded * step);
    EXPECT_EQ(quantised(-steps * step), -rounded * step);
  }
}

TEST(Gravity, TurnsDownLeftUpRightDown) {
  EXPECT_EQ(turned({0, 1}), (Vec2{-1, 0}));
  EXPECT_EQ(turned({-1, 0}), (Vec2{0, -1}));
  EXPECT_EQ(turned({0, -1}), (Vec2{1, 0}));
  EXPECT_EQ(turned({1, 0}), (Vec2{0, 1}));
}

TEST(Gravity, IsExactAfterAMillionTurnsWhileTheBareRotationDrifts) {
  Vec2 rounded = down;
  Vec2 bare = down;
  for (int i = 0; i < 1'000'000; ++i) {
    rounded = turned(rounded);
    bare = rotated_quarter(bare);
  }
  EXPECT_EQ(rounded, down);
  EXPECT_NEAR(bare.x, 1e6 * 6.123e-17, 1e-13);  // Each turn falls short by the matrix's cosine.
}

TEST(Gravity, HasItsTangentToTheRightOfTheFloor) {
  EXPECT_EQ(tangent(down), right);
  EXPECT_EQ(tangent(left), down);
  EXPECT_EQ(tangent(up), left);
  EXPECT_EQ(tangent(right), up);
}

Vec2 heading(Stick stick, Vec2 gravity) { return tangent(gravity) * run_axis(stick, gravity); }

TEST(Stick, RightIsRightOnScreenOnFloorAndCeiling) {
  for (const Vec2 gravity : {down, up}) {
    EXPECT_EQ(heading({1, 0}, gravity), right);
    EXPECT_EQ(heading({-1, 0}, gravity), left);
    EXPECT_EQ(heading({0, 1}, gravity), Vec2{});
    EXPECT_EQ(heading({1, -1}, gravity), right);
  }
}

TEST(Stick, OnAWallRightRunsAlongTheTangent) {
  EXPECT_EQ(heading({1, 0}, left), down);
  EXPECT_EQ(heading({1, 0}, right), up);
}

TEST(Stick, OnAWallUpAndDownAreOnScreenAndWin) {
  for (const Vec2 gravity : {left, right}) {
    for (const int x : {-1, 0, 1}) {
      EXPECT_EQ(heading({x, -1}, gravity), up);
      EXPECT_EQ(heading({x, 1}, gravity), down);
    }
  }
}

QS_SUITE_UNDER_EACH_GRAVITY(Turning, Rig);

TEST_P(Turning, SplitsAndJoinsAVelocityExactly) {
  const Vec2 velocity = 123.456 * tangent(gravity()) + -78.9 * gravity();
  EXPECT_EQ(split(velocity, gravity()).along, 123.456);
  EXPECT_EQ(split(velocity, gravity()).fall, -78.9);
  EXPECT_EQ(join(split(velocity, gravity()), gravity()), velocity);
}

TEST_P(Turning, SwingsAQuarterTurnIn230MillisecondsWithACubicEaseOut) {
  const double rest = 90.0 * direction_index(gravity());
  EXPECT_EQ(swing_degrees(gravity(), 0), rest - 90);
  EXPECT_NEAR(swing_degrees(gravity(), 0.115), rest - 90.0 / 8, exact);
  EXPECT_LT(swing_degrees(gravity(), 0.225), rest);
  EXPECT_EQ(swing_degrees(gravity(), 0.23), rest);
  EXPECT_EQ(swing_degrees(gravity(), 9), rest);
}

TEST_P(Turning, MakesAFallIntoARunAndPullsTheNewWayOnTheSameTick) {
  place(0, 500);
  set_speed(0, 800);
  EXPECT_TRUE(tick({.turn = true}).turned);
  EXPECT_EQ(runner.gravity, turned(gravity()));
  EXPECT_NEAR(speed().along, 800 - 820 * 0.005, exact);
  EXPECT_NEAR(speed().fall, 1550 * 0.005, exact);
}

TEST_P(Turning, IsAcceptedOnTheTickThatTheCooldownEnds) {
  tick({.turn = true});
  wait(47);
  EXPECT_TRUE(tick({.turn = true}).turned);  // 0.24 s later.
}

TEST_P(Turning, ATickSoonerIsDroppedNotQueued) {
  tick({.turn = true});
  wait(46);
  EXPECT_FALSE(tick({.turn = true}).turned);
  wait(100, {.turn = true});
  EXPECT_EQ(runner.gravity, turned(gravity()));
}

TEST_P(Turning, WhenRefusedCostsNothing) {
  tick({.turn = true});
  wait(45);
  const Runner before = runner;
  tick({.turn = true});
  const Runner refused = runner;
  runner = before;
  tick();
  EXPECT_EQ(runner, refused);
}

TEST_P(Turning, EndsTheJumpSoThatCarriedSpeedIsNeverCut) {
  place(0, 0);
  set_speed(360, 0);
  wait(10, {.run = 1, .jump = true});
  tick({.jump = true, .turn = true});  // The run is now a rise.
  tick();
  EXPECT_NEAR(speed().fall, -360 + 2 * 1550 * 0.005, exact);
}

TEST_P(Turning, EndsTheCoyoteWindow) {
  tick({.turn = true});
  EXPECT_FALSE(tick({.jump = true}).jumped);
}

TEST_P(Turning, KeepsTheJumpBuffer) {
  solid = [](Cell cell) { return cell.column < 0; };
  place(17, 100);  // 1 px from the wall that becomes the floor.
  EXPECT_FALSE(tick({.jump = true}).jumped);
  tick({.jump = true, .turn = true});
  until_landed({.jump = true});
  EXPECT_TRUE(tick({.jump = true}).jumped);
}

}  // namespace
}  // namespace qs::physics
