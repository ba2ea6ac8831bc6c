#pragma once

#include "quarterstitch/physics/body.hpp"
#include "quarterstitch/world/part.hpp"

// Weights and pincushions: what falls when gravity turns.
namespace qs::world {

inline constexpr int max_bodies = 16;
inline constexpr double push_speed = 120;  ///< px/s

struct LooseBody : physics::Body {
  bool is_weight = false;  ///< Harmless and solid. Otherwise a pincushion: sharp, and not solid to the runner.
  bool gone = false;       ///< It left the grid.

  friend bool operator==(const LooseBody&, const LooseBody&) = default;
};

const Part& body_rules();

}  // namespace qs::world
