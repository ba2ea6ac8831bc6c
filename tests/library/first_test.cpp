#include <gtest/gtest.h>

#include <quarterstitch/physics/feels.hpp>
#include <quarterstitch/physics/runner.hpp>

using namespace qs::physics;

struct Floor final : Terrain {
  bool is_solid(Cell cell) const override { return cell.row > 0; }
};

TEST(Runner, GainsSpeedAtTheGroundAcceleration) {
  const Floor floor;
  const Movement land = parabola().in(Medium::land);
  Runner runner = standing_in({0, 0}, down, floor);
  for (Ticks tick = 0; tick < to_ticks(0.1); ++tick) move_runner(runner, {.stick = {.x = 1}}, land, floor);
  EXPECT_NEAR(runner.velocity.x, 1850 * 0.1, 1e-9);  // v = a t
}
