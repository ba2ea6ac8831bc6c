#pragma once

#include <span>

#include "quarterstitch/physics/box.hpp"

namespace qs::physics {

/// The side of the runner and of every other body, in px. Square, so that a turn can never wedge one in a wall.
inline constexpr double body_size = 32;

constexpr Box body_box(Vec2 centre) { return square(centre, body_size); }

/// Another body that is solid to the one moving.
struct Obstacle {
  Vec2 position;  ///< Its centre, in px.
  Vec2 velocity;  ///< px/s
};

/// What stops a body: some cells of an endless grid, and other bodies.
class Terrain {
 public:
  explicit Terrain(std::span<const Obstacle> obstacles = {}) : obstacles_(obstacles) {}

  virtual bool is_solid(Cell cell) const = 0;
  std::span<const Obstacle> obstacles() const { return obstacles_; }

 protected:
  ~Terrain() = default;

 private:
  std::span<const Obstacle> obstacles_;
};

struct Sweep {
  double distance = 0;  ///< How far the body got, in px.
  bool blocked = false;
  double blocker_speed = 0;  ///< How fast what stopped it is moving away, in px/s.
};

/// How far a body at `centre` can go, up to `distance` (0 or more) in one of the four axis directions. It is only ever
/// stopped from entering a solid, so it cannot tunnel at any speed, and can always leave one that it is in.
Sweep sweep(const Terrain& terrain, Vec2 centre, Vec2 direction, double distance);

/// Whether the body lies flush against something solid on that side.
bool is_flush(const Terrain& terrain, Vec2 centre, Vec2 direction);

}  // namespace qs::physics
