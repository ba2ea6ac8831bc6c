#pragma once

#include "quarterstitch/render/inset.hpp"
#include "quarterstitch/render/room_view.hpp"

namespace qs::render {

/// A large room, all at once, and the way from there to the view in which it is played.
class Overview {
 public:
  /// Starts painting, on other threads. Both must outlive it.
  Overview(Graphics& graphics, const world::Room& room);

  /// Whether `draw` would be prompt.
  bool is_ready() { return view_.can_be_drawn() && view_.is_ready(); }

  /// Covers the output with the whole room. The runner, and all that it still needs, are ringed.
  void draw(const world::State& state, const KeyNames& keys);

  /// The same `closeness` (0 to 1) of the way in to a picture of play, whose top left is at `origin` in the room.
  void draw_zooming(double closeness, const Snapshot& close, Vec2 origin);

  /// Brings the picture that `draw_zooming` uses up to date. `draw` does so too.
  void paint(const world::State& state, const KeyNames& keys);

  /// What labels must keep clear of after `draw`.
  Clearance& clearance() { return clearance_; }

 private:
  /// The part of the room's plane that the picture shows, in px.
  physics::Box whole();

  Graphics& graphics_;
  const world::Room& room_;
  Inset inset_;
  RoomView view_;
  Clearance clearance_;
};

}  // namespace qs::render
