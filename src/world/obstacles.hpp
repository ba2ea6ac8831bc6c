#pragma once

#include <memory>
#include <span>

#include "quarterstitch/world/state.hpp"

namespace qs::world {

/// The bodies that are solid to one mover, gathered without allocating.
class Obstacles {
 public:
  /// To the runner.
  explicit Obstacles(const State& state) {
    for (const LooseBody& body : state.bodies) {
      if (body.is_weight && !body.gone) add(body);
    }
  }

  Obstacles(const State& state, const LooseBody& mover) {
    for (const LooseBody& body : state.bodies) {
      if (&body != &mover && !body.gone) add(body);
    }
    if (mover.is_weight) add(state.runner);
  }

  std::span<const physics::Obstacle> all() const { return {items_, count_}; }

 private:
  void add(const physics::Body& body) {
    std::construct_at(&items_[count_++], physics::Obstacle{body.position, body.velocity});
  }

  union {
    physics::Obstacle items_[max_bodies];  ///< In a union, so that a tick does not start by clearing them all.
  };
  std::size_t count_ = 0;
};

}  // namespace qs::world
