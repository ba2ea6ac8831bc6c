#pragma once

#include "quarterstitch/world/fuse.hpp"
#include "quarterstitch/world/part.hpp"

namespace qs::world {

/// Needles that lie flat, and stand up for good `delay` after the runner touches `trigger`.
struct Popup {
  Area area;
  Vec2 points = physics::up;
  Area trigger;
  double delay = 0.12;  ///< seconds

  friend bool operator==(const Popup&, const Popup&) = default;
};

/// `index` is a place in `Plan::popups`.
bool is_popup_standing(const Room& room, const State& state, int index);

const Part& popup_rules();

}  // namespace qs::world
