#include "runner/poses.hpp"

#include <cmath>
#include <numbers>

namespace qs::render {
namespace {

using physics::Vec2;

constexpr double slowest_run = 25;     // px/s
constexpr double stride_length = 120;  // px, for a step with each foot
constexpr int run_poses = 8;
constexpr double breath_seconds = 1.4;
constexpr double blink_interval = 3.5;  // s
constexpr double blink_seconds = 0.12;

/// Angles are in degrees, clockwise for a doll that faces right: a limb at a positive angle trails behind.
struct Stance {
  double near_leg = 0;
  double far_leg = 0;
  double near_arm = 18;
  double far_arm = -28;
  double scarf = -28;
  double tuft = 0;
  double lean = 0;  ///< Of the head, px forward.
  double sink = 0;  ///< Of all but the legs, px.
  double gaze = 0;  ///< px downward.
  double eyes_open = 1;
};

Pose posed(const Stance& stance) {
  const Vec2 body{0, stance.sink};
  const Vec2 head{stance.lean, stance.sink};
  return {{"near-leg", {}, stance.near_leg},
          {"far-leg", {}, stance.far_leg},
          {"near-arm", body, stance.near_arm},
          {"far-arm", body, stance.far_arm},
          {"scarf", body, stance.scarf},
          {"body", body},
          {"collar", body},
          {"tuft", head, stance.tuft},
          {"head", head},
          {"face", head},
          {"eyes", head + Vec2{0, stance.gaze}, 0, stance.eyes_open}};
}

Stance idling(double seconds) {
  const bool breathing_out = std::fmod(seconds, breath_seconds) > breath_seconds / 2;
  const bool blinking = std::fmod(seconds, blink_interval) > blink_interval - blink_seconds;
  return {.tuft = breathing_out ? 4.0 : 0.0, .sink = breathing_out ? 0.8 : 0.0, .eyes_open = blinking ? 0.2 : 1.0};
}

Stance running(double stride) {
  const double step = std::floor(std::fmod(stride / stride_length, 1) * run_poses);
  const double phase = 2 * std::numbers::pi * step / run_poses;
  const double swing = std::sin(phase);
  return {.near_leg = 58 * swing,
          .far_leg = -58 * swing,
          .near_arm = 15 - 55 * swing,
          .far_arm = -50 + 40 * swing,
          .scarf = 4 + 10 * std::cos(2 * phase),
          .tuft = -14 + 5 * std::cos(2 * phase),
          .lean = 1.2,
          .sink = 1 - 1.6 * std::abs(swing)};
}

constexpr Stance rising{
    .near_leg = 42, .far_leg = -62, .near_arm = 55, .far_arm = -108, .scarf = -20, .tuft = -16, .gaze = -0.8};
constexpr Stance falling{
    .near_leg = 20, .far_leg = -26, .near_arm = 95, .far_arm = -100, .scarf = 24, .tuft = 8, .sink = -0.6, .gaze = 0.9};

}  // namespace

Pose pose_of(const physics::Runner& runner, double stride, double seconds) {
  const physics::Split speed = physics::split(runner.velocity, runner.gravity);
  if (!runner.grounded) return posed(speed.fall < 0 ? rising : falling);
  return posed(std::abs(speed.along) < slowest_run ? idling(seconds) : running(stride));
}

}  // namespace qs::render
