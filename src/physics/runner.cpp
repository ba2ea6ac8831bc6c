#include "quarterstitch/physics/runner.hpp"

#include <algorithm>
#include <cmath>

namespace qs::physics {
namespace {

void leave_the_ground(Runner& runner) {
  runner.grounded = false;
  runner.since_ground = long_ago;
  runner.kept_fall = 0;
}

/// The velocity is left alone: what was a fall is now a run.
void turn(Runner& runner) {
  runner.gravity = turned(runner.gravity);
  runner.since_turn = 0;
  runner.jump = JumpPhase::none;
  leave_the_ground(runner);
}

bool should_jump(const Runner& runner, const Movement& movement) {
  const bool wanted = runner.since_jump_press <= movement.buffer;
  return wanted && (runner.since_ground <= movement.coyote || movement.swims);
}

void launch(Runner& runner, Split& speed, const Movement& movement) {
  runner.takeoff_speed = std::abs(speed.along);
  const double launch_speed = jump_tier(movement, runner.takeoff_speed).speed;
  // A rise that the runner already had is not this jump's to slow, nor to cut.
  runner.cut_speed = std::max(launch_speed * movement.release_cut, -speed.fall);
  speed.fall = std::min(speed.fall, -launch_speed);
  runner.jump = JumpPhase::rising;
  runner.since_jump_press = long_ago;
  leave_the_ground(runner);
}

/// Ends the rising phase at the top, or with a cut when jump is let go.
void steer_rise(Runner& runner, Split& speed, bool jump_held, double lift) {
  if (jump_held && speed.fall < 0) {
    runner.cut_speed += std::max(lift, 0.0);  // What the wind adds is never cut.
    return;
  }
  speed.fall = std::max(speed.fall, -runner.cut_speed);
  runner.jump = JumpPhase::falling;
}

double gravity_on(const Runner& runner, const Movement& movement) {
  if (runner.jump == JumpPhase::none) return movement.gravity;
  const Jump& tier = jump_tier(movement, runner.takeoff_speed);
  return runner.jump == JumpPhase::rising ? tier.rise_gravity : tier.fall_gravity;
}

void land(Runner& runner, double fall, const Movement& movement) {
  runner.jump = JumpPhase::none;
  runner.kept_fall = movement.keeps_landing_speed ? fall : 0;
}

void walk_off_ledge(Runner& runner) {
  Split speed = split(runner.velocity, runner.gravity);
  if (speed.fall > 0) speed.fall = std::max(speed.fall, runner.kept_fall);
  runner.velocity = join(speed, runner.gravity);
}

void age(Ticks& timer) { timer = std::min(timer + 1, long_ago); }

}  // namespace

Runner standing_in(Cell cell, Vec2 gravity, const Terrain& terrain) {
  Runner runner;
  runner.gravity = gravity;
  runner.position = resting_place(cell, gravity);
  runner.grounded = is_flush(terrain, runner.position, gravity);
  runner.since_ground = runner.grounded ? 0 : long_ago;
  return runner;
}

Outcome move_runner(Runner& runner, const Command& command, const Movement& movement, const Terrain& terrain,
                    Vec2 push) {
  require_jump(movement);
  Outcome outcome;

  // Turn.
  outcome.turned = command.turn_pressed && is_ready_to_turn(runner);
  if (outcome.turned) turn(runner);

  // Split.
  Split speed = split(runner.velocity, runner.gravity);
  const Split pushed = push == Vec2{} ? Split{} : split(push * tick_seconds, runner.gravity);

  // Run.
  const int axis = run_axis(command.stick, runner.gravity);
  const double along = after_running(speed.along + pushed.along, axis, runner.grounded, movement);

  // Jump.
  if (command.jump_pressed) runner.since_jump_press = 0;
  outcome.jumped = should_jump(runner, movement);
  if (outcome.jumped) launch(runner, speed, movement);
  if (runner.jump == JumpPhase::rising) steer_rise(runner, speed, command.jump_held, -pushed.fall);

  // Fall.
  const double fall = after_falling(speed.fall + pushed.fall, gravity_on(runner, movement), movement);

  // Move, and join.
  const bool was_grounded = runner.grounded;
  travel(runner, runner.gravity, speed, {along, fall}, terrain, runner_forgiveness);
  outcome.landed = runner.grounded && !was_grounded;
  if (outcome.landed) land(runner, fall, movement);
  if (was_grounded && !runner.grounded) walk_off_ledge(runner);

  age(runner.since_turn);
  age(runner.since_jump_press);
  age(runner.since_ground);
  if (runner.grounded) runner.since_ground = 0;
  return outcome;
}

}  // namespace qs::physics
