#pragma once

#include <initializer_list>
#include <string>

#include "quarterstitch/game/screen.hpp"

namespace qs::game {

struct Hint {
  input::Action action;
  std::string_view effect;
};

/// What the screens that show the room, or something over it, have in common.
class RoomScreen : public Screen {
 public:
  explicit RoomScreen(Context& context) : context_(context) {}

 protected:
  Context& context() const { return context_; }
  Playthrough& playthrough() const { return context_.playthrough; }
  Stage& stage() const { return context_.playthrough.stage(); }

  /// Advances the room one tick, with its sounds and all that follows from a clear.
  void run_tick(world::Keys keys) const;

  void draw_room(double blend) const;
  void draw_veiled_room() const;

  /// Each effect with its key or button on the device in use, on one line.
  std::string hints(std::initializer_list<Hint> list) const;

  Successor restart_room(Time now) const;
  Successor next_room(Time now) const;
  Successor quit() const;

 private:
  Context& context_;
};

}  // namespace qs::game
