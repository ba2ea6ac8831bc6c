#include "quarterstitch/physics/arc.hpp"

#include <algorithm>
#include <cmath>

#include "quarterstitch/physics/runner.hpp"

namespace qs::physics {
namespace {

constexpr Stick forward{.x = 1};

struct OpenAir final : Terrain {
  bool is_solid(Cell /*cell*/) const override { return false; }
};

struct EndlessFloor final : Terrain {
  bool is_solid(Cell cell) const override { return cell.row > 0; }
};

/// How far through a tick a number that went from `before` (0 or less) to `after` (0 or more) passed zero.
double share_at_zero(double before, double after) { return after > before ? before / (before - after) : 0; }

}  // namespace

double best_takeoff(const Movement& movement, std::size_t tier) {
  require_jump(movement);
  const double fastest = std::max(movement.run_speed, tier == 0 ? 0 : movement.jumps[tier].from_speed);
  if (tier + 1 == movement.jumps.size()) return fastest;
  return std::min(fastest, std::nextafter(movement.jumps[tier + 1].from_speed, 0.0));
}

Arc measure_jump(const Movement& movement, double takeoff_speed, Ticks hold) {
  // With no floor to stop it, the runner passes its starting height within a tick, and the moment can be interpolated.
  const OpenAir air;
  Runner runner;
  runner.velocity = {takeoff_speed, 0};
  runner.since_ground = 0;

  Arc arc{.takeoff_speed = takeoff_speed, .curve = {{0, 0}}};
  for (Ticks tick = 0; tick < longest_trial && !arc.lands; ++tick) {
    const Runner before = runner;
    move_runner(runner, {.stick = forward, .jump_held = tick < hold, .jump_pressed = tick == 0}, movement, air);
    arc.lands = runner.position.y >= 0;
    const double share = arc.lands ? share_at_zero(before.position.y, runner.position.y) : 1;
    const Vec2 at = lerp(before.position, runner.position, share);
    arc.curve.push_back({(tick + share) * tick_seconds, -at.y});
    arc.height = std::max(arc.height, -at.y);
    arc.length = at.x;
    if (runner.velocity.y < 0) {
      arc.rise_time = to_seconds(tick + 1);
    } else if (before.velocity.y < 0) {
      arc.rise_time += share_at_zero(before.velocity.y, runner.velocity.y) * tick_seconds;
    }
  }
  arc.fall_time = std::max(0.0, arc.curve.back().x - arc.rise_time);
  return arc;
}

std::optional<double> drop_time(const Movement& movement, double height) {
  const OpenAir air;
  Runner runner;
  for (Ticks tick = 0; tick < longest_trial; ++tick) {
    const double before = runner.position.y;
    move_runner(runner, {}, movement, air);
    if (runner.position.y >= height) {
      return (tick + share_at_zero(before - height, runner.position.y - height)) * tick_seconds;
    }
  }
  return std::nullopt;
}

std::optional<double> time_to_top_speed(const Movement& movement) {
  const EndlessFloor floor;
  Runner runner = standing_in({0, 0}, down, floor);
  for (Ticks tick = 1; tick <= longest_trial; ++tick) {
    move_runner(runner, {.stick = forward}, movement, floor);
    if (runner.velocity.x >= movement.run_speed) return to_seconds(tick);
  }
  return std::nullopt;
}

}  // namespace qs::physics
