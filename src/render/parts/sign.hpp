#pragma once

#include <optional>

#include "frame.hpp"

namespace qs::render {

/// Where a sign is sewn on, in the room's px. Nothing if it is blank, or far out of view.
std::optional<Box> sign_bounds(const Frame& frame, const world::Sign& sign);

}  // namespace qs::render
