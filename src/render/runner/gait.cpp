#include "runner/gait.hpp"

#include "runner/motion.hpp"

namespace qs::render {
namespace {

using physics::to_seconds;

// px/s
constexpr double slowest_run = 25;
constexpr double slowest_skid = 70;
constexpr double floating_speed = 130;
constexpr double hardest_fall = 900;

constexpr double stride_length = 118;  // px, for a step with each foot
constexpr double arms_reach = 35;      // px between centres

// seconds
constexpr double breath_seconds = 1.75;
constexpr double blink_interval = 2 * breath_seconds;
constexpr double blink_seconds = 0.12;
constexpr double crouch_seconds = 0.09;
constexpr double flap_seconds = 0.2;
constexpr double shove_seconds = 0.5;
constexpr double stroke_seconds = 0.66;

constexpr physics::Ticks shortest_push = 4;  // Turning about also stops the runner, for a tick.
constexpr double crouching_impact = 0.3;
constexpr double landing_squash = 0.3;
constexpr double jump_stretch = 0.16;
constexpr double fall_stretch = 0.14;

bool is_held_up(const world::State& state, int axis) {
  const physics::Runner& runner = state.runner;
  if (axis == 0 || !runner.grounded) return false;
  return physics::split(runner.velocity, runner.gravity).along == 0 ||
         std::any_of(state.bodies.begin(), state.bodies.end(), [&](const world::LooseBody& body) {
           const physics::Split apart = physics::split(body.position - runner.position, runner.gravity);
           const double ahead = apart.along * axis;
           return body.is_weight && !body.gone && ahead > 0 && ahead < arms_reach &&
                  std::abs(apart.fall) < arms_reach / 2;
         });
}

}  // namespace

void Gait::on_tick(const world::State& before, const world::State& after, world::Events events) {
  const Vec2 gravity = after.runner.gravity;
  ++age_;
  axis_ = run_axis(stick_of(after.held), gravity);
  if (axis_ != 0) faces_back_ = axis_ < 0;
  stride_ += std::abs(physics::split(after.runner.position - before.runner.position, gravity).along) / stride_length;
  pushing_for_ = is_held_up(after, axis_) ? pushing_for_ + 1 : 0;
  since_jump_ = events.has(world::Event::jump) ? 0 : since_jump_ + 1;
  ++since_landing_;
  if (events.has(world::Event::land)) {
    since_landing_ = 0;
    impact_ = share_of(dot(before.runner.velocity, gravity), hardest_fall);
  }
}

Act Gait::act(const physics::Runner& runner, bool in_water) const {
  const physics::Split speed = physics::split(runner.velocity, runner.gravity);
  if (!runner.grounded) {
    if (in_water) return Act::swimming;
    if (std::abs(speed.fall) < floating_speed) return Act::floating;
    return speed.fall < 0 ? Act::rising : Act::falling;
  }
  if (impact_ > crouching_impact && to_seconds(since_landing_) < crouch_seconds) return Act::landing;
  if (pushing_for_ >= shortest_push) return Act::pushing;
  if (speed.along * axis_ < -slowest_skid) return Act::skidding;
  if (axis_ != 0 || std::abs(speed.along) > slowest_run) return Act::running;
  return std::fmod(to_seconds(age_), blink_interval) > blink_interval - blink_seconds ? Act::blinking : Act::idling;
}

Pose Gait::pose(const physics::Runner& runner, bool in_water) const {
  const Act now = act(runner, in_water);
  const double seconds = to_seconds(age_);
  switch (now) {
    case Act::running: return pose_of(now, stride_);
    case Act::falling: return pose_of(now, seconds / flap_seconds);
    case Act::pushing: return pose_of(now, seconds / shove_seconds);
    case Act::swimming: return pose_of(now, seconds / stroke_seconds);
    default: return pose_of(now, seconds / breath_seconds);
  }
}

double Gait::stretch(const physics::Runner& runner) const {
  if (runner.grounded) return -landing_squash * impact_ * wobble(to_seconds(since_landing_));
  const double speed = share_of(std::abs(dot(runner.velocity, runner.gravity)), hardest_fall);
  return std::max(fall_stretch * speed * speed, jump_stretch * wobble(to_seconds(since_jump_)));
}

}  // namespace qs::render
