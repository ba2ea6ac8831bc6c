#include "quarterstitch/physics/arc.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <stdexcept>

#include "quarterstitch/physics/feels.hpp"
#include "quarterstitch/physics/runner.hpp"

namespace qs::physics {
namespace {

Movement on_land(const Feel& feel) { return feel.in(Medium::land); }

TEST(MeasuredArc, IsTheParabolaOfItsNumbers) {
  const Arc arc = measure_jump(on_land(parabola()), 360);
  const double rise = 590.0 / 1550;
  EXPECT_TRUE(arc.lands);
  EXPECT_NEAR(arc.height, 590 * rise / 2, 0.01);
  EXPECT_NEAR(arc.rise_time, rise, 1e-4);
  EXPECT_NEAR(arc.fall_time, rise, 1e-4);
  EXPECT_NEAR(arc.length, 360 * 2 * rise, 0.05);
  for (const Vec2 point : arc.curve) EXPECT_NEAR(point.y, 590 * point.x - 1550 * point.x * point.x / 2, 0.01);
}

TEST(MeasuredArc, FallsRootTwoSoonerUnderTwiceTheGravity) {
  Movement movement = on_land(parabola());
  movement.jumps[0].fall_gravity *= 2;
  const Arc arc = measure_jump(movement, 0);
  EXPECT_NEAR(arc.fall_time, arc.rise_time / std::sqrt(2), tick_seconds);
}

TEST(MeasuredArc, OfTheShortestTapIsAQuarterAsHigh) {
  const Movement movement = on_land(parabola());
  EXPECT_NEAR(measure_jump(movement, 0, 1).height / measure_jump(movement, 0).height, 0.245, 0.015);
}

TEST(MeasuredArc, TakesOffAtTheFastestSpeedOfEachTier) {
  Movement movement = on_land(parabola());
  movement.jumps = {{0, 400, 1000, 1000}, {100, 500, 1000, 1000}, {700, 600, 1000, 1000}};
  const std::vector<double> takeoffs{100, 360, 700};
  const std::vector<double> heights{80, 125, 180};
  for (std::size_t tier = 0; tier < takeoffs.size(); ++tier) {
    EXPECT_NEAR(best_takeoff(movement, tier), takeoffs[tier], 1e-9);
    EXPECT_NEAR(measure_jump(movement, best_takeoff(movement, tier)).height, heights[tier], 0.01);
  }
}

TEST(MeasuredArc, EndsForExtremeFeels) {
  Movement movement = on_land(parabola());
  movement.jumps = {{0, 10'000, 10, 10}};
  EXPECT_FALSE(measure_jump(movement, 0).lands);
  EXPECT_EQ(measure_jump(movement, 0).air_time(), 60);
  movement.jumps = {{0, 1, 100'000, 100'000}};
  EXPECT_EQ(measure_jump(movement, 0).height, 0);
  EXPECT_LT(measure_jump(movement, 0).air_time(), tick_seconds);
}

TEST(TimeToTopSpeed, IsSpeedOverAccelerationUnlessThatIsOverAMinute) {
  Movement movement = on_land(parabola());
  EXPECT_NEAR(time_to_top_speed(movement).value_or(0), 360.0 / 1850, tick_seconds);
  movement.ground_acceleration = 1;
  EXPECT_FALSE(time_to_top_speed(movement));
}

TEST(Drop, TakesTheTimeOfAFreeFallAndThenOfTheTopSpeed) {
  Movement movement{
      .gravity = 200, .max_fall = 900, .jumps = {{.speed = 500, .rise_gravity = 1550, .fall_gravity = 2800}}};
  EXPECT_NEAR(drop_time(movement, 120).value(), std::sqrt(2 * 120.0 / 200), 1e-3);
  movement.max_fall = 100;  // Reached after 0.5 s and 25 px.
  EXPECT_NEAR(drop_time(movement, 120).value(), 0.5 + 95.0 / 100, 1e-3);
  movement.max_fall = 1;
  EXPECT_EQ(drop_time(movement, 120), std::nullopt);
}

TEST(Movement, WithNoJumpIsRefused) {
  struct Air final : Terrain {
    bool is_solid(Cell /*cell*/) const override { return false; }
  };
  Movement movement = parabola().in(Medium::land);
  movement.jumps.clear();
  Runner runner;
  EXPECT_THROW(move_runner(runner, {}, movement, Air{}), std::invalid_argument);
  EXPECT_TRUE(runner == Runner{});
  EXPECT_THROW(jump_tier(movement, 0), std::invalid_argument);
  EXPECT_THROW(best_takeoff(movement, 0), std::invalid_argument);
  EXPECT_THROW(measure_jump(movement, 0), std::invalid_argument);
}

}  // namespace
}  // namespace qs::physics
