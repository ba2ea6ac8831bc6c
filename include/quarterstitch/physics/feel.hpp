#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "quarterstitch/physics/units.hpp"

namespace qs::physics {

/// One tier of jump. Speeds are in px/s, gravities in px/s^2.
struct Jump {
  double from_speed = 0;    ///< The tier applies when taking off at this `|a|` or more.
  double speed = 0;         ///< Launch speed.
  double rise_gravity = 0;  ///< While rising with jump held.
  double fall_gravity = 0;  ///< From then until landing or a turn. Heavier than the rise feels snappier.

  friend bool operator==(const Jump&, const Jump&) = default;
};

/// Every number that moves the runner in one medium. Speeds are in px/s, accelerations in px/s^2.
struct Movement {
  double run_speed = 0;
  double ground_acceleration = 0;    ///< Also the braking: low is slippery.
  double air_acceleration = 0;       ///< Also how fast a fall that was carried through a turn wears off.
  double gravity = 0;                ///< When not in a jump.
  double max_fall = 0;               ///< The top fall speed.
  double fall_overshoot = 0;         ///< How far past `max_fall` a fall may get before it drops back to it.
  double drag = 0;                   ///< Per second, on `f`.
  std::vector<Jump> jumps;           ///< At least one, by rising `from_speed`; the first also serves slower take-offs.
  double release_cut = 1;            ///< Letting go cuts a rise to this share of the launch speed; 1 is no cut.
  Ticks coyote = 0;                  ///< How long after running off a ledge a jump still fires.
  Ticks buffer = 0;                  ///< How long before landing a jump may be pressed.
  bool keeps_landing_speed = false;  ///< Walking off a ledge starts the fall at the last landing's speed.
  bool swims = false;                ///< May jump with no ground underfoot.

  friend bool operator==(const Movement&, const Movement&) = default;
};

enum class Medium : std::uint8_t { land, water, night, frost };
inline constexpr std::size_t medium_count = 4;

/// How the runner moves in each medium.
struct Feel {
  std::array<Movement, medium_count> media;

  const Movement& in(Medium medium) const { return media[static_cast<std::size_t>(medium)]; }
  Movement& in(Medium medium) { return media[static_cast<std::size_t>(medium)]; }

  friend bool operator==(const Feel&, const Feel&) = default;
};

/// Throws `std::invalid_argument` for a movement with no jump. So does all that moves or measures a runner with one.
void require_jump(const Movement& movement);

/// The tier of jump for a take-off at `run_speed` (`|a|`, px/s).
const Jump& jump_tier(const Movement& movement, double run_speed);

/// An old game's units: its own pixels, and frames.
struct FrameUnits {
  double tile = 16;  ///< Its pixels to a tile.
  double fps = 60;
};

/// Converts lengths to px, and times from frames to seconds (`coyote` and `buffer` are already ticks). Each jump also
/// gains half a frame of rise gravity, which makes the smooth parabola pass through the frame-stepped game's positions.
Movement from_frame_units(Movement per_frame, FrameUnits units);

}  // namespace qs::physics
