#pragma once

#include <array>
#include <vector>

#include "quarterstitch/world/step.hpp"

// What the inspector shows, as data.
namespace qs::workbench {

using world::HitBox;
using world::Role;

/// The runner's, and those of every part that reaches into `view`, in drawing order.
std::vector<HitBox> hit_boxes(const world::Room& room, const world::State& state, const world::Box& view);

struct TimingWindow {
  std::string_view name;
  world::Ticks left = 0;  ///< On how many of the coming ticks it is open.
  world::Ticks length = 0;
};

/// Coyote, buffer and cooldown.
std::array<TimingWindow, 3> timing_windows(const world::Room& room, const world::State& state);

}  // namespace qs::workbench
