#pragma once

#include <span>

#include "quarterstitch/input/action.hpp"
#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/physics/gravity.hpp"

namespace qs::ui {

/// The screen's direction for one of the four actions that are directions.
constexpr physics::Vec2 way_of(input::Action direction) {
  if (direction == input::Action::left || direction == input::Action::right)
    return direction == input::Action::left ? physics::left : physics::right;
  return direction == input::Action::up ? physics::up : physics::down;
}

/// Where a focus goes among boxes that lie anywhere: to the nearest that way, or nowhere if there is none.
std::size_t neighbour_among(std::span<const physics::Box> boxes, std::size_t from, physics::Vec2 way);

}  // namespace qs::ui
