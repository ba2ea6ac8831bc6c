#pragma once

#include "quarterstitch/physics/box.hpp"

namespace qs::render {

/// Trails the runner, and looks ahead along a fall. It keeps only its offset from the runner, so it has a sound view
/// of any state that it is shown.
class Camera {
 public:
  /// One tick, in which the runner moved by `movement`.
  void follow(physics::Vec2 movement, physics::Vec2 gravity);

  /// Centres on the runner at once.
  void cut() { *this = {}; }

  /// The top left of a view of `size`, in px. Along an axis on which the room fits, the room is centred; along any
  /// other, the view stays inside it.
  physics::Vec2 origin(physics::Vec2 runner, double blend, physics::Vec2 size, const physics::Box& room) const;

 private:
  physics::Vec2 last_offset_;
  physics::Vec2 offset_;
  physics::Vec2 lead_;  ///< Where the offset is heading. Easing both keeps the camera's speed continuous.
};

}  // namespace qs::render
