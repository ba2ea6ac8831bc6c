#pragma once

#include <optional>

#include "quarterstitch/world/keys.hpp"
#include "quarterstitch/world/room.hpp"

// Ways of playing without looking. Either may unravel on the way.

namespace qs::review {

/// Holding one direction, and tapping jump and turn each at its own period.
struct Rhythm {
  world::Key direction = world::Key::left;
  world::Ticks jump_period = 0;  ///< 0 for never.
  world::Ticks turn_period = 0;

  friend bool operator==(const Rhythm&, const Rhythm&) = default;
};

inline constexpr int mashing_tries = 400;

/// A room that random keys clear this often gives in to mashing.
inline constexpr double mashable = 0.02;

/// The first of 520 that clears the room within 30 s.
std::optional<Rhythm> winning_rhythm(const world::Room& room);

/// The share of seeded 30 s tries that random keys clear. The tries range from frantic to lazy.
double share_cleared_by_mashing(const world::Room& room);

}  // namespace qs::review
