#include "runner/poses.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "quarterstitch/render/outfit.hpp"

namespace qs::render {
namespace {

using physics::Vec2;

// px above the neck, which the head nods about.
constexpr double eye_height = 10.4;
constexpr double crown_height = 19;

/// Angles are in degrees, clockwise for a doll that faces right: a limb at a positive angle trails behind.
struct Stance {
  double near_leg = 0;
  double far_leg = 0;
  double near_arm = 18;
  double far_arm = -28;
  double scarf = -28;
  double tuft = 0;
  double nod = 0;
  double lean = 0;   ///< Of the head, px forward. The body goes half as far.
  double sink = 0;   ///< Of all but the legs, px.
  double hop = 0;    ///< Of the whole doll, px upward.
  double reach = 0;  ///< Of the arms, px forward.
  double gaze = 0;   ///< px downward.
  double eyes_open = 1;
};

Pose posed(const Stance& stance) {
  const Vec2 hips{0, -stance.hop};
  const Vec2 body = hips + Vec2{stance.lean / 2, stance.sink};
  const Vec2 head = hips + Vec2{stance.lean, stance.sink};
  const double nod = stance.nod * std::numbers::pi / 180;
  const Vec2 nodded{std::sin(nod), 1 - std::cos(nod)};
  return {{"near-leg", hips, stance.near_leg},
          {"far-leg", hips, stance.far_leg},
          {"near-arm", body + Vec2{2 * stance.reach, 0}, stance.near_arm},
          {"far-arm", body + Vec2{stance.reach, 0}, stance.far_arm},
          {"scarf", body, stance.scarf},
          {"body", body},
          {"collar", body},
          {"tuft", head + nodded * crown_height, stance.tuft + stance.nod},
          {"head", head, stance.nod},
          {"face", head, stance.nod},
          {"eyes", head + nodded * eye_height + Vec2{0, stance.gaze}, stance.nod, stance.eyes_open}};
}

// Each act is a stance for a phase, in radians.

Stance idling(double phase) {
  const double out = (1 - std::cos(phase)) / 2;
  return {.near_arm = 24 - 12 * out,
          .far_arm = -34 + 12 * out,
          .scarf = -28 + 4 * std::sin(phase),
          .tuft = 5 * std::sin(phase),
          .sink = 1.2 * out};
}

Stance blinking(double /*phase*/) { return {.sink = 0.3, .gaze = 0.6, .eyes_open = 0.18}; }

Stance running(double phase) {
  const double swing = std::sin(phase);
  return {.near_leg = 8 + 68 * swing,
          .far_leg = -8 - 68 * swing,
          .near_arm = 15 - 70 * swing,
          .far_arm = -50 + 50 * swing,
          .scarf = 6 + 13 * std::sin(2 * phase + 1),
          .tuft = -22 + 9 * std::sin(2 * phase),
          .nod = 6 + 2 * swing,
          .lean = 1.8,
          .sink = 1 - std::abs(swing),
          .hop = 2.6 * swing * swing};
}

Stance rising(double /*phase*/) {
  return {.near_leg = 42,
          .far_leg = -62,
          .near_arm = 55,
          .far_arm = -112,
          .scarf = -24,
          .tuft = -14,
          .nod = -8,
          .gaze = -0.8};
}

Stance floating(double /*phase*/) {
  return {.near_leg = 58, .far_leg = -74, .near_arm = 80, .far_arm = -100, .scarf = 0, .tuft = -6, .nod = -3};
}

Stance falling(double phase) {
  const double flap = std::sin(phase);
  return {.near_leg = 22 + 12 * flap,
          .far_leg = -28 + 12 * flap,
          .near_arm = 102 + 14 * flap,
          .far_arm = -104 + 14 * flap,
          .scarf = 30 + 9 * std::cos(phase),
          .tuft = 4 + 6 * flap,
          .nod = 4,
          .sink = -0.8,
          .gaze = 0.9,
          .eyes_open = 1.12};
}

Stance landing(double /*phase*/) {
  return {.near_leg = 26,
          .far_leg = -26,
          .near_arm = 62,
          .far_arm = -68,
          .scarf = -6,
          .tuft = 10,
          .sink = 2,
          .eyes_open = 0.45};
}

Stance skidding(double /*phase*/) {
  return {.near_leg = 48,
          .far_leg = 26,
          .near_arm = 85,
          .far_arm = -85,
          .scarf = 26,
          .tuft = 12,
          .nod = 10,
          .lean = 3,
          .sink = 1.4};
}

Stance pushing(double phase) {
  const double step = std::sin(phase);
  return {.near_leg = 36 + 22 * step,
          .far_leg = 20 - 24 * step,
          .near_arm = -78,
          .far_arm = -88,
          .scarf = -14 + 5 * step,
          .tuft = -8,
          .nod = -5,
          .lean = 2,
          .sink = 1.3 + 0.5 * std::cos(phase),
          .reach = 2.6,
          .eyes_open = 0.5};
}

Stance swimming(double phase) {
  const double kick = std::sin(phase);
  const double stroke = std::cos(phase);
  return {.near_leg = 50 + 30 * kick,
          .far_leg = 30 - 34 * kick,
          .near_arm = 45 + 50 * stroke,
          .far_arm = -72 - 36 * stroke,
          .scarf = 14 + 13 * kick,
          .tuft = -10 + 14 * stroke,
          .nod = -6,
          .lean = 2.6};
}

Stance startled(double /*phase*/) {
  return {
      .near_leg = 60, .far_leg = -60, .near_arm = 112, .far_arm = -112, .scarf = 35, .sink = -1.2, .eyes_open = 1.4};
}

Stance cheering(double /*phase*/) {
  return {.near_leg = 35, .far_leg = -45, .near_arm = 118, .far_arm = -118, .scarf = 10, .nod = -7, .eyes_open = 0.3};
}

Stance dizzy(double phase) {
  const double sway = std::sin(phase);
  return {.near_leg = 16,
          .far_leg = -16,
          .near_arm = 58 + 22 * sway,
          .far_arm = -58 + 22 * sway,
          .scarf = -14 - 12 * sway,
          .tuft = -20 * std::cos(phase),
          .nod = 17 * sway,
          .lean = 2.6 * sway,
          .sink = 1 + 0.8 * std::cos(phase),
          .eyes_open = 0.5};
}

/// A jig: a hop on each foot in turn, with the other arm thrown up.
Stance dancing(double phase) {
  const double side = std::sin(phase);
  return {.near_leg = 10 + 62 * std::max(0.0, side),
          .far_leg = -10 + 62 * std::min(0.0, side),
          .near_arm = 76 - 48 * side,
          .far_arm = -76 - 48 * side,
          .scarf = 4 + 24 * std::cos(phase),
          .tuft = -18 * std::cos(phase),
          .nod = 11 * side,
          .lean = 2 * side,
          .sink = 1.6 * (1 - std::abs(side)),
          .hop = 4.5 * side * side,
          .eyes_open = 0.35};
}

struct Cycle {
  Stance (*stance)(double phase);
  int poses = 1;

  Pose pose(int index) const { return posed(stance(2 * std::numbers::pi * index / poses)); }
};

/// In the order of `Act`.
constexpr std::array cycles_by_act{Cycle{idling, 6},   Cycle{blinking},
                                   Cycle{running, 10}, Cycle{rising},
                                   Cycle{floating},    Cycle{falling, 3},
                                   Cycle{landing},     Cycle{skidding},
                                   Cycle{pushing, 4},  Cycle{swimming, 6},
                                   Cycle{startled},    Cycle{cheering},
                                   Cycle{dizzy, 4},    Cycle{dancing, dance_steps}};

}  // namespace

Pose pose_of(Act act, double cycles) {
  const Cycle& cycle = cycles_by_act.at(static_cast<std::size_t>(act));
  return cycle.pose(static_cast<int>((cycles - std::floor(cycles)) * cycle.poses) % cycle.poses);
}

Pose dance_pose(double seconds) { return pose_of(Act::dancing, seconds / (dance_steps * dance_step_seconds)); }

std::vector<Pose> every_pose() {
  std::vector<Pose> poses;
  for (const Cycle& cycle : std::span(cycles_by_act).first(static_cast<std::size_t>(Act::dancing))) {
    for (int index = 0; index < cycle.poses; ++index) poses.push_back(cycle.pose(index));
  }
  return poses;
}

}  // namespace qs::render
