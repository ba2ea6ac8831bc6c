#pragma once

#include <array>
#include <span>

#include "quarterstitch/world/state.hpp"

namespace qs::world {

/// The bodies that are solid to one mover, gathered without allocating.
class Obstacles {
 public:
  static Obstacles to_runner(const State& state) {
    Obstacles obstacles;
    for (const LooseBody& body : state.bodies) {
      if (body.is_weight && !body.gone) obstacles.add(body);
    }
    return obstacles;
  }

  static Obstacles to_body(const State& state, const LooseBody& mover) {
    Obstacles obstacles;
    for (const LooseBody& body : state.bodies) {
      if (&body != &mover && !body.gone) obstacles.add(body);
    }
    if (mover.is_weight) obstacles.add(state.runner);
    return obstacles;
  }

  std::span<const physics::Obstacle> all() const { return {items_.data(), count_}; }

 private:
  void add(const physics::Body& body) { items_[count_++] = {body.position, body.velocity}; }

  std::array<physics::Obstacle, max_bodies> items_;
  std::size_t count_ = 0;
};

}  // namespace qs::world
