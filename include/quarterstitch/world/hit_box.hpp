#pragma once

#include <cstdint>

#include "quarterstitch/world/geometry.hpp"

namespace qs::world {

enum class Role : std::uint8_t { zone, idle, solid, trigger, sharp, body, tender };

/// Where something acts, for an author to see.
struct HitBox {
  Box box;
  Role role = Role::idle;

  friend bool operator==(const HitBox&, const HitBox&) = default;
};

constexpr Role idle_unless(bool active, Role role) { return active ? role : Role::idle; }

}  // namespace qs::world
