#include "quarterstitch/physics/body.hpp"

#include <algorithm>
#include <cmath>

namespace qs::physics {
namespace {

/// The least shift toward `side` that lines the body's trailing edge up with a grid line or an obstacle's far edge.
double shift_to_clear_an_edge(const Terrain& terrain, Vec2 centre, Vec2 side) {
  const double trailing = dot(centre, side) - body_size / 2;
  double shift = (tile_index(trailing) + 1) * tile_size - trailing;
  for (const Obstacle& obstacle : terrain.obstacles()) {
    const Split offset = split(obstacle.position - centre, side);
    const double overlap = offset.fall + body_size;
    const bool nearby = std::abs(offset.along) < body_size + tile_size;
    if (nearby && overlap > 0) shift = std::min(shift, overlap);
  }
  return shift;
}

/// Makes a blocked move after all, if a shift of at most `allowance` toward `side` clears the way.
[[gnu::noinline]] bool slip_past(Vec2& centre, Vec2 direction, double distance, Vec2 side, double allowance,
                                 const Terrain& terrain) {
  if (allowance == 0) return false;
  const double shift = shift_to_clear_an_edge(terrain, centre, side);
  if (shift > allowance || sweep(terrain, centre, side, shift).blocked) return false;
  const Vec2 shifted = centre + side * shift;
  if (sweep(terrain, shifted, direction, distance).blocked) return false;
  centre = shifted + direction * distance;
  return true;
}

/// Moves along `axis` at the mean of two speeds, unless `forgive` finds a way round what blocks it. A blocked body
/// keeps only as much of `speed` as its blocker has. Returns the sign of the move that was blocked, or 0.
template <class Forgive>
int advance(Vec2& centre, Vec2 axis, double old_speed, double& speed, const Terrain& terrain, Forgive&& forgive) {
  const double displacement = quantised((old_speed + speed) * (tick_seconds / 2));
  if (displacement == 0) return 0;
  const Vec2 target = centre + axis * displacement;

  const int sign = displacement > 0 ? 1 : -1;
  const Vec2 direction = axis * sign;
  const double distance = std::abs(displacement);
  const Sweep way = sweep(terrain, centre, direction, distance);
  if (!way.blocked) {
    centre = target;
    return 0;
  }
  if (forgive(direction, distance)) return 0;
  if (way.distance > 0) centre += direction * way.distance;
  speed = sign * std::min(sign * speed, std::max(way.blocker_speed, 0.0));
  return sign;
}

}  // namespace

double after_running(double along, int axis, bool grounded, const Movement& movement) {
  const double most = (grounded ? movement.ground_acceleration : movement.air_acceleration) * tick_seconds;
  return std::clamp(axis * movement.run_speed, along - most, along + most);
}

double after_falling(double fall, double gravity, const Movement& movement) {
  const double faster = fall + (gravity - movement.drag * fall) * tick_seconds;
  return faster > movement.max_fall + movement.fall_overshoot ? movement.max_fall : faster;
}

void travel(Body& body, Vec2 gravity, Split old_speed, Split new_speed, const Terrain& terrain,
            Forgiveness forgiveness) {
  const Vec2 floor = tangent(gravity);
  Vec2& centre = body.position;

  const auto onto_ledge = [&](Vec2 direction, double distance) {
    return slip_past(centre, direction, distance, -gravity, forgiveness.ledge, terrain);
  };
  const auto round_corner = [&](Vec2 direction, double distance) {
    return direction != gravity && (slip_past(centre, direction, distance, floor, forgiveness.corner, terrain) ||
                                    slip_past(centre, direction, distance, -floor, forgiveness.corner, terrain));
  };

  advance(centre, floor, old_speed.along, new_speed.along, terrain, onto_ledge);
  body.grounded = advance(centre, gravity, old_speed.fall, new_speed.fall, terrain, round_corner) > 0;
  body.velocity = join(new_speed, gravity);
}

}  // namespace qs::physics
