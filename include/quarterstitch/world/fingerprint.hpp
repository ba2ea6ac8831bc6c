#pragma once

#include <cstdint>

#include "quarterstitch/world/plan.hpp"

namespace qs::world {

/// A digest of all in a plan that affects play, the same on any machine: a route plays alike in plans that share one.
/// The name, author, idea, theme, par, signs and thimble are left out.
std::uint64_t fingerprint(const Plan& plan);

}  // namespace qs::world
