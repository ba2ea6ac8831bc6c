#pragma once

#include "sprites/sprite_options.hpp"

// A doll is one drawing, whose pieces have these ids: scarf, far-arm, far-leg, near-leg, body, near-arm, tuft, head,
// face, eyes and collar. It may leave any out. The same poses move every doll.
namespace qs::render {

enum class Act : std::uint8_t {
  idling,
  blinking,
  running,
  rising,
  floating,  ///< At the top of a jump.
  falling,
  landing,
  skidding,
  pushing,
  swimming,
  startled,
  cheering,
  dizzy,
  dancing,
};

/// The pose `cycles` of the way through an act, which repeats. There are few, so that each can be kept as a sprite.
Pose pose_of(Act act, double cycles = 0);

/// `seconds` into a dance.
Pose dance_pose(double seconds);

/// All that `pose_of` can give in play.
std::vector<Pose> every_pose();

}  // namespace qs::render
