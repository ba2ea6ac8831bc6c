#include "rig.hpp"

namespace qs::physics {
namespace {

QS_SUITE_UNDER_EACH_GRAVITY(Parabola, Rig);

TEST_P(Parabola, AFullJumpIs112HighAnd274LongAndLasts760Milliseconds) {
  set_speed(360, 0);
  const Flight flight = jump(1);
  EXPECT_NEAR(flight.height, 112.3, 0.5);
  EXPECT_NEAR(flight.length, 274, 2);
  EXPECT_NEAR(flight.seconds, 0.76, 0.01);
}

TEST_P(Parabola, TheShortestTapIsAboutAQuarterAsHigh) {
  const double share = jump(0, 1).height / 112.3;
  EXPECT_GE(share, 0.23);
  EXPECT_LE(share, 0.26);
}

TEST_P(Parabola, FallsNoFasterThan900) {
  place(0, 5000);
  wait(400);
  EXPECT_EQ(speed().fall, 900);
}

TEST_P(Parabola, WalksOffALedgeFromRestAfterAHardLanding) {
  solid = [](Cell cell) { return cell == Cell{0, 0}; };
  place(20, 400);
  until_landed();
  until([this] { return !runner.grounded; }, {.run = 1});
  EXPECT_NEAR(speed().fall, 1550 * 0.005, exact);
}

TEST_P(Parabola, InWaterIsSlowAndDragged) {
  movement = parabola().in(Medium::water);
  EXPECT_NEAR(jump().height, 132, 0.5);
  EXPECT_NEAR(acceleration({.run = 1}).along, 1200, exact);
  place(0, 5000);
  set_speed(0, 100);
  const Split change = acceleration({.run = 1});
  EXPECT_NEAR(change.along, 1200, exact);
  EXPECT_NEAR(change.fall, 1550 * 0.33 - 1.5 * 100, exact);
  set_speed(0, 900);
  tick();
  EXPECT_EQ(speed().fall, 400);
  wait(100, {.run = 1});
  EXPECT_EQ(speed().along, 240);
  EXPECT_FALSE(tick({.jump = true}).jumped);
}

TEST_P(Parabola, AtNightIsLight) {
  movement = parabola().in(Medium::night);
  EXPECT_NEAR(jump().height, 221, 0.5);
  place(0, 5000);
  const Split change = acceleration({.run = 1});
  EXPECT_NEAR(change.along, 450, exact);
  EXPECT_NEAR(change.fall, 1550 * 0.27, exact);
  wait(400, {.run = 1});
  EXPECT_EQ(speed().along, 300);
  EXPECT_EQ(speed().fall, 500);
}

TEST_P(Parabola, OnFrostIsSlippery) {
  movement = parabola().in(Medium::frost);
  EXPECT_NEAR(acceleration({.run = 1}).along, 300, exact);
  place(0, 500);
  EXPECT_NEAR(acceleration({.run = 1}).along, 360, exact);
}

/// The rig with a classic feel, and its own units in ours.
class ClassicRig : public Rig {
 public:
  ClassicRig() { use(classic(), 60); }

  void use(const Feel& feel, double fps, Medium medium = Medium::land) {
    movement = feel.in(medium);
    per_frame = 2.5 * fps;
    per_frame_squared = per_frame * fps;
  }

  /// Takes off at `run` and checks the jump against a row of the old game's table.
  void expect_tier(double run, double launch_speed, double rise_gravity, double fall_gravity) {
    SCOPED_TRACE(run);
    place(0, 0);
    set_speed(-run * per_frame, 0);
    tick({.jump = true});
    const double rise = rise_gravity * per_frame_squared;
    EXPECT_NEAR(speed().fall, -(launch_speed + rise_gravity / 2) * per_frame + rise * 0.005, exact);
    EXPECT_NEAR(acceleration({.jump = true}).fall, rise, exact);
    EXPECT_NEAR(acceleration().fall, fall_gravity * per_frame_squared, exact);  // And no cut.
  }

  void expect_running(double top_speed, double pick_up, double plain_gravity) {
    EXPECT_NEAR(acceleration({.run = 1}).along, pick_up * per_frame_squared, exact);
    wait(400, {.run = 1});
    EXPECT_EQ(speed().along, top_speed * per_frame);
    place(0, 500);
    const Split change = acceleration({.run = 1});
    EXPECT_NEAR(change.along, pick_up * per_frame_squared, exact);
    EXPECT_NEAR(change.fall, plain_gravity * per_frame_squared, exact);
  }

  void expect_top_fall(double top) {
    place(0, 5000);
    double fastest = 0;
    do {
      fastest = speed().fall;
      tick();
    } while (speed().fall > fastest && fastest < 2 * top * per_frame);
    EXPECT_LE(fastest, (top + 0.5) * per_frame);
    EXPECT_GT(fastest + movement.gravity * 0.005, (top + 0.5) * per_frame);
    EXPECT_EQ(speed().fall, top * per_frame);
  }

  /// Lands hard on a one-tile pillar, and returns the speed at landing.
  double land_on_a_pillar() {
    solid = [](Cell cell) { return cell == Cell{0, 0}; };
    place(20, 200);
    return until_landed() * 0.005 * movement.gravity;
  }

  double speed_off_the_ledge() {
    until([this] { return !runner.grounded; }, {.run = 1});
    return speed().fall;
  }

  double per_frame = 0;
  double per_frame_squared = 0;
};

QS_SUITE_UNDER_EACH_GRAVITY(Classic, ClassicRig);

TEST_P(Classic, JumpsTo165StandingAnd206Running) {
  EXPECT_NEAR(jump().height, 165, 0.5);
  wait(400, {.run = 1});
  EXPECT_NEAR(jump(1).height, 206, 0.5);
}

TEST_P(Classic, PalsRunningJumpIsAboutThreeOfItsPixelsHigher) {
  use(classic_pal(), 50);
  wait(400, {.run = 1});
  EXPECT_NEAR(jump(1).height / 2.5 - 82.5, 3, 0.2);
}

TEST_P(Classic, PassesThroughTheFrameSteppedPositions) {
  double stepped_height = 0;
  double stepped_speed = 4;
  for (int frame = 1; frame <= 30; ++frame) {
    stepped_height += stepped_speed;
    stepped_speed -= 0x20 / 256.0;
    if (frame % 3 != 0) continue;
    wait(10, {.jump = true});  // Three frames.
    ASSERT_NEAR(height() / 2.5, stepped_height, 0.001) << frame;
  }
}

TEST_P(Classic, ChoosesTheTierByTakeOffSpeed) {
  expect_tier(0.999, 4, 0x20 / 256.0, 0x70 / 256.0);
  expect_tier(1, 4, 0x1e / 256.0, 0x60 / 256.0);
  expect_tier(25 / 16.0 - 0.001, 4, 0x1e / 256.0, 0x60 / 256.0);
  expect_tier(25 / 16.0, 5, 0x28 / 256.0, 0x90 / 256.0);

  use(classic_pal(), 50);
  expect_tier(18 / 16.0 - 0.001, 5 - 0x34 / 256.0, 0x30 / 256.0, 0xa8 / 256.0);
  expect_tier(18 / 16.0, 5 - 0x34 / 256.0, 0x2d / 256.0, 0x90 / 256.0);
  expect_tier(29 / 16.0 - 0.001, 5 - 0x34 / 256.0, 0x2d / 256.0, 0x90 / 256.0);
  expect_tier(29 / 16.0, 6, 0x38 / 256.0, 0xd0 / 256.0);
}

TEST_P(Classic, RunsAndFallsByItsTable) {
  expect_running(2.5, 228 / 4096.0, 0x28 / 256.0);
  expect_top_fall(4);

  use(classic_pal(), 50);
  place(0, 0);
  expect_running(3, 448 / 4096.0, 0x70 / 256.0);
  expect_top_fall(5);
}

TEST_P(Classic, FallsInANearStraightLineSoonAfterTheTop) {
  tick({.jump = true});
  solid = [](Cell) { return false; };
  until([this] { return speed().fall >= 0; }, {.jump = true});
  EXPECT_LE(until([this] { return speed().fall >= 4 * per_frame; }, {.jump = true}), to_ticks(0.25));
  for (int i = 0; i < 200; ++i) {
    tick({.jump = true});
    ASSERT_NEAR(speed().fall, 4.25 * per_frame, 0.25 * per_frame);
  }
}

TEST_P(Classic, HoldingJumpAgainDoesNotBringBackTheRiseGravity) {
  tick({.jump = true});
  tick();
  EXPECT_NEAR(acceleration({.jump = true}).fall, 0x70 / 256.0 * per_frame_squared, exact);
}

TEST_P(Classic, ATurnEndsTheJumpsGravity) {
  wait(10, {.jump = true});
  tick({.jump = true, .turn = true});
  EXPECT_NEAR(acceleration().fall, 0x28 / 256.0 * per_frame_squared, exact);
}

TEST_P(Classic, WalksOffALedgeAtTheLastLandingsSpeed) {
  movement.max_fall = 5000;
  const double landing_speed = land_on_a_pillar();
  EXPECT_NEAR(speed_off_the_ledge(), landing_speed, exact);
}

TEST_P(Classic, AJumpOrATurnForgetsTheLandingSpeed) {
  for (const Hold hold : {Hold{.jump = true}, Hold{.turn = true}}) {
    land_on_a_pillar();
    EXPECT_GT(runner.kept_fall, 0);
    tick(hold);
    EXPECT_EQ(runner.kept_fall, 0);
  }
}

TEST_P(Classic, SwimsInWater) {
  for (const auto& [feel, fps] : {std::pair{classic(), 60}, {classic_pal(), 50}}) {
    use(feel, fps, Medium::water);
    expect_tier(0, 1.5, 0x0d / 256.0, 0x0a / 256.0);
    place(0, 500);
    EXPECT_NEAR(acceleration().fall, 0x18 / 256.0 * per_frame_squared, exact);
    EXPECT_TRUE(tick({.jump = true}).jumped);
  }
}

}  // namespace
}  // namespace qs::physics
