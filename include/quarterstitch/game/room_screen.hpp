#pragma once

#include <string>

#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/ui/pieces.hpp"

namespace qs::game {

/// What the screens that show the room, or something over it, have in common.
class RoomScreen : public Screen {
 public:
  explicit RoomScreen(Context& context) : context_(context) {}

  input::Mode controls_mode() const override { return input::Mode::play; }

  bool can_be_drawn() override { return stage().can_be_drawn(); }

 protected:
  Context& context() const { return context_; }
  Playthrough& playthrough() const { return context_.playthrough; }
  Stage& stage() const { return context_.playthrough.stage(); }

  /// Advances the room one tick, with its sounds and all that follows from a clear.
  void run_tick(world::Keys keys) const;

  /// What signs show for the keys, on the device in use.
  render::KeyNames key_names() const;

  void draw_room(double blend) const;
  void draw_veiled_room() const;

  /// Each effect with its key or button on the device in use, on one line.
  std::string hints(const ui::Hints& list) const { return ui::hint_line(list, context_.controls); }

  Successor restart_room(Time now) const;
  Successor quit() const;

 private:
  Context& context_;
};

}  // namespace qs::game
