#pragma once

#include <chrono>
#include <optional>

#include "quarterstitch/world/events.hpp"

namespace qs::input {

/// A pad's two motors, each from 0 to 1.
struct Rumble {
  double heavy = 0;
  double light = 0;
  std::chrono::milliseconds length{};
};

/// For the weightiest of a tick's events, if any is felt.
std::optional<Rumble> rumble_for(world::Events events);

}  // namespace qs::input
