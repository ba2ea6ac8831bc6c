#include "rig.hpp"

namespace qs::physics {
namespace {

QS_SUITE_UNDER_EACH_GRAVITY(Running, Rig);

TEST_P(Running, StartsAtRestCentredAndFlushWithTheFloorSide) {
  const Cell cell = cell_at(join({20, -20}, gravity()));
  runner = standing_in(cell, gravity(), *this);
  EXPECT_EQ(x(), 20);
  EXPECT_EQ(height(), 0);
  EXPECT_EQ(runner.velocity, Vec2{});
  EXPECT_TRUE(tick({.jump = true}).jumped);
}

TEST_P(Running, AcceleratesAt1850To360AndStaysOnTheFloor) {
  EXPECT_NEAR(acceleration({.run = 1}).along, 1850, exact);
  wait(199, {.run = 1});
  EXPECT_EQ(speed().along, 360);
  EXPECT_NEAR(x(), 360 - 360.0 * 360 / (2 * 1850), 0.01);
  EXPECT_EQ(height(), 0);
}

TEST_P(Running, BrakesWithNoKeyHeldAndWhenTooFast) {
  set_speed(-200, 0);
  EXPECT_NEAR(acceleration().along, 1850, exact);
  set_speed(900, 0);
  EXPECT_NEAR(acceleration({.run = 1}).along, -1850, exact);
}

TEST_P(Running, SteersAt820InTheAirAndLeavesTheFallAlone) {
  place(0, 500);
  const Split change = acceleration({.run = -1});
  EXPECT_NEAR(change.along, -820, exact);
  EXPECT_NEAR(change.fall, 1550, exact);
}

TEST_P(Running, HoldsItsGroundAgainstAWindThatWinsInTheAir) {
  push = {1100, 0};
  wait(100);
  EXPECT_EQ(x(), 0);
  place(0, 500);
  EXPECT_NEAR(acceleration().along, 1100 - 820, exact);
}

QS_SUITE_UNDER_EACH_GRAVITY(Jumping, Rig);

TEST_P(Jumping, TracesATrueParabola) {
  for (int ticks = 1; ticks <= 150; ++ticks) {
    tick({.jump = true});
    const double t = to_seconds(ticks);
    ASSERT_NEAR(height(), 590 * t - 1550 * t * t / 2, 0.002) << t;
  }
}

TEST_P(Jumping, IsCutTo48PercentOfTheLaunchSpeedOnRelease) {
  wait(10, {.jump = true});
  tick();
  EXPECT_NEAR(speed().fall, -0.48 * 590 + 1550 * 0.005, exact);
}

TEST_P(Jumping, IsNotCutOnceItRisesSlowerThanThat) {
  wait(50, {.jump = true});
  EXPECT_NEAR(acceleration().fall, 1550, exact);
}

TEST_P(Jumping, IsCutOnlyOnce) {
  tick({.jump = true});
  tick();
  set_speed(0, -500);
  EXPECT_NEAR(acceleration().fall, 1550, exact);
}

TEST_P(Jumping, KeepsWhatTheWindAddedWhenCut) {
  push = {0, -1850};
  wait(20, {.jump = true});
  tick();
  EXPECT_NEAR(speed().fall, -0.48 * 590 - 1850 * 0.1 + (1550 - 1850) * 0.005, exact);
}

TEST_P(Jumping, NeverSlowsOrCutsAFasterRise) {
  set_speed(0, -800);
  EXPECT_TRUE(tick({.jump = true}).jumped);
  tick();
  EXPECT_NEAR(speed().fall, -800 + 2 * 1550 * 0.005, exact);
}

TEST_P(Jumping, DoesNotRepeatWhileHeld) {
  tick({.jump = true});
  until_landed({.jump = true});
  wait(50, {.jump = true});
  EXPECT_EQ(height(), 0);
}

TEST_P(Jumping, DoesNotFireTwiceInTheAir) {
  tick({.jump = true});
  tick();
  EXPECT_FALSE(tick({.jump = true}).jumped);
}

/// The windows round a jump, for a given feel.
class Windows : public Rig {
 public:
  bool fires_when_pressed_before_landing(Ticks early) {
    place(0, 200);
    const Ticks drop = until_landed();
    place(0, 200);
    wait(drop - early);
    wait(early, {.jump = true});
    return tick({.jump = true}).jumped;
  }

  bool fires_when_pressed_after_the_ledge(Ticks late) {
    solid = [](Cell cell) { return cell.row >= 0 && cell.column < 1; };
    place(0, 0);
    until([this] { return !runner.grounded; }, {.run = 1});  // It has now been falling for one tick.
    wait(late - 1, {.run = 1});
    return tick({.run = 1, .jump = true}).jumped;
  }
};

QS_SUITE_UNDER_EACH_GRAVITY(JumpWindows, Windows);

TEST_P(JumpWindows, TheBufferLasts130Milliseconds) {
  EXPECT_TRUE(fires_when_pressed_before_landing(26));
  EXPECT_FALSE(fires_when_pressed_before_landing(27));
}

TEST_P(JumpWindows, TheCoyoteWindowLasts110Milliseconds) {
  EXPECT_TRUE(fires_when_pressed_after_the_ledge(22));
  EXPECT_FALSE(fires_when_pressed_after_the_ledge(23));
}

TEST_P(JumpWindows, TheClassicFeelsHaveNeither) {
  for (const Feel& feel : {classic(), classic_pal()}) {
    movement = feel.in(Medium::land);
    EXPECT_TRUE(fires_when_pressed_before_landing(0));
    EXPECT_FALSE(fires_when_pressed_before_landing(1));
    EXPECT_FALSE(fires_when_pressed_after_the_ledge(1));
  }
}

QS_SUITE_UNDER_EACH_GRAVITY(Colliding, Rig);

TEST_P(Colliding, StopsFlushWithAThinWallAtAnySpeed) {
  solid = [](Cell cell) { return cell.row >= 0 || cell.column == 5 || cell.column == -6; };
  for (const double sign : {1, -1}) {
    place(0, 0);
    set_speed(sign * 1e6, 0);
    tick();
    EXPECT_EQ(x(), sign * (200 - 16));
    EXPECT_EQ(speed().along, 0);
  }
}

TEST_P(Colliding, LosesOnlyTheSpeedTowardACeiling) {
  solid = [](Cell cell) { return cell.row >= 0 || cell.row == -2; };
  set_speed(360, 0);
  wait(3, {.run = 1, .jump = true});
  EXPECT_EQ(height(), 8);
  EXPECT_EQ(speed().fall, 0);
  EXPECT_EQ(speed().along, 360);
  EXPECT_FALSE(runner.grounded);
}

TEST_P(Colliding, LetsABodyLeaveASolidThatItIsIn) {
  solid = [](Cell cell) { return cell.row >= 0 || cell == Cell{0, -1}; };
  place(20, 0);
  wait(100, {.run = 1});
  EXPECT_GT(x(), 100);
}

TEST_P(Colliding, SlidesPastACornerOfUpTo8Pixels) {
  solid = [](Cell cell) { return cell.row >= 0 || cell == Cell{0, -3}; };
  for (const double side : {1, -1}) {
    place(20 + side * (36 - 8), 0);
    EXPECT_NEAR(jump().height, 112.3, 0.5);
    EXPECT_EQ(x(), 20 + side * 36);

    place(20 + side * (36 - 8.01), 0);
    EXPECT_NEAR(jump().height, 80 - 32, exact);
  }
}

TEST_P(Colliding, DoesNotSlideOffACornerWhenFalling) {
  solid = [](Cell cell) { return cell == Cell{0, 0}; };
  place(55, 50);
  until_landed();
  EXPECT_EQ(x(), 55);
}

TEST_P(Colliding, IsLiftedOntoALedgeOfUpTo6Pixels) {
  solid = [](Cell cell) { return cell.row >= 0 && cell.column >= 0; };
  place(-16, -6);
  set_speed(360, 0);
  tick({.run = 1});
  EXPECT_EQ(height(), 0);
  EXPECT_TRUE(runner.grounded);
  EXPECT_EQ(speed().along, 360);

  place(-16, -6.01);
  set_speed(360, 0);
  tick({.run = 1});
  EXPECT_EQ(x(), -16);
  EXPECT_EQ(speed().along, 0);
}

TEST_P(Colliding, IsNotLiftedUpAWall) {
  solid = [](Cell cell) { return cell.column >= 0; };
  place(-16, -3);
  set_speed(360, 0);
  tick({.run = 1});
  EXPECT_EQ(x(), -16);
  EXPECT_LT(height(), -3);
}

class Crowd final : public Terrain {
 public:
  using Terrain::Terrain;
  bool is_solid(Cell /*cell*/) const override { return false; }
};

TEST_P(Colliding, WithAMovingBodyTakesItsSpeed) {
  const Obstacle below{gravity() * 33, gravity() * 100};
  Body body;
  travel(body, gravity(), {0, 600}, {0, 600}, Crowd({&below, 1}));
  EXPECT_EQ(body.position, gravity());
  EXPECT_EQ(body.velocity, gravity() * 100);
}

}  // namespace
}  // namespace qs::physics
