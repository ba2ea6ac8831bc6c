#include "quarterstitch/physics/feels.hpp"

namespace qs::physics {

namespace {

/// Completes a classic feel from its numbers on land, given per frame.
Feel classic_at(double fps, Movement land) {
  land.fall_overshoot = 0.5;
  land.keeps_landing_speed = true;
  Movement water = land;
  water.swims = true;
  water.gravity = 0x18 / 256.0;
  water.jumps = {{0, 1.5, 0x0d / 256.0, 0x0a / 256.0}};
  land = from_frame_units(land, {16, fps});
  return {{land, from_frame_units(water, {16, fps}), land, land}};
}

}  // namespace

Feel parabola() {
  const Movement land{.run_speed = 360,
                      .ground_acceleration = 1850,
                      .air_acceleration = 820,
                      .gravity = 1550,
                      .max_fall = 900,
                      .jumps = {{0, 590, 1550, 1550}},
                      .release_cut = 0.48,
                      .coyote = 22,
                      .buffer = 26};
  Feel feel{{land, land, land, land}};

  Movement& water = feel.in(Medium::water);
  water.gravity = 1550 * 0.33;
  water.jumps = {{0, 510, water.gravity, water.gravity}};
  water.drag = 1.5;
  water.max_fall = 400;
  water.run_speed = 240;
  water.ground_acceleration = water.air_acceleration = 1200;

  Movement& night = feel.in(Medium::night);
  night.gravity = 1550 * 0.27;
  night.jumps = {{0, 430, night.gravity, night.gravity}};
  night.max_fall = 500;
  night.run_speed = 300;
  night.air_acceleration = 450;

  feel.in(Medium::frost).ground_acceleration = 300;
  feel.in(Medium::frost).air_acceleration = 360;
  return feel;
}

Feel classic() {
  return classic_at(60, {.run_speed = 2.5,
                         .ground_acceleration = 228 / 4096.0,
                         .air_acceleration = 228 / 4096.0,
                         .gravity = 0x28 / 256.0,
                         .max_fall = 4,
                         .jumps = {{0, 4, 0x20 / 256.0, 0x70 / 256.0},
                                   {16 / 16.0, 4, 0x1e / 256.0, 0x60 / 256.0},
                                   {25 / 16.0, 5, 0x28 / 256.0, 0x90 / 256.0}}});
}

Feel classic_pal() {
  return classic_at(50, {.run_speed = 3,
                         .ground_acceleration = 448 / 4096.0,
                         .air_acceleration = 448 / 4096.0,
                         .gravity = 0x70 / 256.0,
                         .max_fall = 5,
                         .jumps = {{0, 5 - 0x34 / 256.0, 0x30 / 256.0, 0xa8 / 256.0},
                                   {18 / 16.0, 5 - 0x34 / 256.0, 0x2d / 256.0, 0x90 / 256.0},
                                   {29 / 16.0, 6, 0x38 / 256.0, 0xd0 / 256.0}}});
}

}  // namespace qs::physics
