#pragma once

#include "quarterstitch/game/session.hpp"
#include "quarterstitch/render/room_view.hpp"

namespace qs::game {

/// A session and the picture of it, kept in step.
class Stage {
 public:
  Stage(render::Graphics& graphics, Session session);

  world::Events tick(world::Keys player);
  void restart();

  /// `blend` is as `Timestep::blend` gives it.
  void draw(const render::KeyNames& key_names, double blend);

  const Session& session() const { return session_; }

  /// Whether the room is cleared, and the runner has had time to leave by the zipper.
  bool is_over() const;

 private:
  Session session_;
  render::RoomView view_;
  physics::Ticks cleared_for_ = 0;
};

}  // namespace qs::game
