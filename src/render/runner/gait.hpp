#pragma once

#include "quarterstitch/world/events.hpp"
#include "quarterstitch/world/state.hpp"
#include "runner/poses.hpp"

namespace qs::render {

/// How the runner carries itself, worked out from what it has just done. It thinks only in the floor's terms, so it is
/// the same under every gravity.
class Gait {
 public:
  /// For a tick of play.
  void on_tick(const world::State& before, const world::State& after, world::Events events);

  Act act(const physics::Runner& runner, bool in_water) const;
  Pose pose(const physics::Runner& runner, bool in_water) const;

  /// How much taller than usual it is along gravity, as a share. Negative when it is squashed.
  double stretch(const physics::Runner& runner) const;

  /// Against the floor's tangent.
  bool faces_back() const { return faces_back_; }

 private:
  bool faces_back_ = false;
  int axis_ = 0;       ///< The way that it is asked to run.
  double stride_ = 0;  ///< Run cycles done.
  double impact_ = 0;  ///< Of the last landing, from 0 to 1.
  physics::Ticks age_ = 0;
  physics::Ticks pushing_for_ = 0;
  physics::Ticks since_landing_ = physics::long_ago;
  physics::Ticks since_jump_ = physics::long_ago;
};

}  // namespace qs::render
