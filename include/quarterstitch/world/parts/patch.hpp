#pragma once

#include "quarterstitch/world/fuse.hpp"
#include "quarterstitch/world/part.hpp"

// Tacked patches: each tile gives way `fray_delay` after the runner first stands on it.
namespace qs::world {

inline constexpr double default_fray_delay = 0.45;  ///< seconds

/// `index` is a place in `Room::patches()`.
bool is_patch_gone(const Room& room, const State& state, int index);

const Part& patch_rules();

}  // namespace qs::world
