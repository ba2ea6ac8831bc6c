#pragma once

#include "quarterstitch/world/part.hpp"

namespace qs::world {

inline constexpr double moth_size = 24;  ///< The side of its hurt box, px.
inline constexpr Ticks moth_stillness = physics::to_ticks(0.55);
inline constexpr Ticks moth_recovery = physics::to_ticks(0.5);  ///< It must fly this long to be stilled again.

struct Moth {
  Cell from;
  Cell to;
  double period = 3;  ///< Seconds there and back.
  double phase = 0;   ///< How far into that it starts, as a share of the period.

  friend bool operator==(const Moth&, const Moth&) = default;
};

/// Every moth hears the same turns, so one clock serves them all.
struct MothClock {
  Ticks flown = 0;
  Ticks since_stilled = moth_stillness + moth_recovery;

  bool is_still() const { return since_stilled < moth_stillness; }
  friend bool operator==(const MothClock&, const MothClock&) = default;
};

/// Its centre, in px.
Vec2 moth_position(const Moth& moth, Ticks flown);

const Part& moth_rules();

}  // namespace qs::world
