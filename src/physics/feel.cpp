#include "quarterstitch/physics/feel.hpp"

#include <stdexcept>

namespace qs::physics {

void require_jump(const Movement& movement) {
  if (movement.jumps.empty()) throw std::invalid_argument("a Movement needs at least one jump");
}

const Jump& jump_tier(const Movement& movement, double run_speed) {
  require_jump(movement);
  const Jump* tier = &movement.jumps.front();
  for (const Jump& jump : movement.jumps) {
    if (run_speed >= jump.from_speed) tier = &jump;
  }
  return *tier;
}

Movement from_frame_units(Movement per_frame, FrameUnits units) {
  const double speed_scale = tile_size / units.tile * units.fps;
  const double acceleration_scale = speed_scale * units.fps;

  per_frame.run_speed *= speed_scale;
  per_frame.ground_acceleration *= acceleration_scale;
  per_frame.air_acceleration *= acceleration_scale;
  per_frame.gravity *= acceleration_scale;
  per_frame.max_fall *= speed_scale;
  per_frame.fall_overshoot *= speed_scale;
  per_frame.drag *= units.fps;
  for (Jump& jump : per_frame.jumps) {
    jump = {.from_speed = jump.from_speed * speed_scale,
            .speed = (jump.speed + jump.rise_gravity / 2) * speed_scale,
            .rise_gravity = jump.rise_gravity * acceleration_scale,
            .fall_gravity = jump.fall_gravity * acceleration_scale};
  }
  return per_frame;
}

}  // namespace qs::physics
