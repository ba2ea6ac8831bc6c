#pragma once

#include <functional>

#include "quarterstitch/game/run.hpp"
#include "quarterstitch/game/screen.hpp"
#include "quarterstitch/input/key_queue.hpp"

namespace qs::game {

/// For a screen on which a room runs in real time: cuts time into ticks, and gives each the keys held during it.
class Pacer {
 public:
  /// `speed` is in per cent.
  Pacer(const Context& context, const Run& run, Time now, int speed, std::function<void(world::Keys)> on_tick);

  /// Hands a change of keys to the tick in which it happened.
  void take(const Input& input);

  void run_until(Time now);
  double blend() const { return timestep_.blend(); }

  /// Whether that stage should be going back.
  bool is_rewinding(const Stage& stage) const {
    return rewind_held_ && run_.rules().allows_help && !stage.session().is_cleared();
  }

  /// The pause key; losing hold of the game; or a right click that has no other use, so that the mouse alone can leave.
  bool asks_to_pause(const Input& input) const;

  void draw_rewind_cue(Stage& shown) const;

 private:
  const Context& context_;
  const Run& run_;
  std::function<void(world::Keys)> on_tick_;
  Timestep timestep_;
  input::KeyQueue keys_;
  bool rewind_held_ = false;
};

}  // namespace qs::game
