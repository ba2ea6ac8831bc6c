#pragma once

#include "quarterstitch/game/room_screen.hpp"

namespace qs::game {

/// A screen on which a room runs in real time. It cuts time into ticks, and gives each the keys held during it.
class LiveScreen : public RoomScreen {
 public:
  /// `speed` is in per cent.
  LiveScreen(Context& context, Time now, int speed);

  bool is_still() const override { return false; }
  bool is_live() const override { return true; }

  /// A right click that has no other use is the pause key, so that the mouse alone can leave a room.
  Successor point(const input::Pointer& pointer, Time at) override;

 protected:
  virtual void on_tick(world::Keys keys) = 0;

  /// Hands a change of keys to the tick in which it happened.
  void take(const input::Change& change, Time at);

  void run_until(Time now);
  double blend() const { return timestep_.blend(); }

  bool is_rewind_held() const { return rewind_held_; }
  void draw_rewind_cue(const Stage& shown) const;

  /// Lets the room's ghost race, if there is one and the player wants it.
  void call_ghost() const;

 private:
  Timestep timestep_;
  input::KeyQueue keys_;
  bool rewind_held_ = false;
};

/// Where the runner was last drawn on the output, in design units.
physics::Vec2 runner_on_screen(const Stage& stage);

}  // namespace qs::game
