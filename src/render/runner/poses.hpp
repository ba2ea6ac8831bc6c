#pragma once

#include "quarterstitch/physics/runner.hpp"
#include "sprites/cut.hpp"

// A doll is one drawing, whose pieces have these ids: scarf, far-arm, far-leg, near-leg, body, near-arm, tuft, head,
// face, eyes and collar. It may leave any out. The same poses move every doll.
namespace qs::render {

/// The pose for what the runner is doing. `stride` is how far it has run, in px. There are few poses, so that each
/// can be kept as a sprite.
Pose pose_of(const physics::Runner& runner, double stride, double seconds);

}  // namespace qs::render
