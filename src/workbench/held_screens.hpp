#pragma once

#include "quarterstitch/game/room_screen.hpp"

namespace qs::workbench {

/// Time stands still, with the whole room in view.
class HeldScreen : public game::RoomScreen {
 public:
  using RoomScreen::RoomScreen;

  bool shows_bare_room() const override { return true; }
  void draw() override { draw_room(1); }

  /// Why nothing moves, and what to press.
  virtual std::string label() const = 0;
};

/// The pause while the author is in the editor.
class AwayScreen final : public HeldScreen {
 public:
  using HeldScreen::HeldScreen;

  std::string_view name() const override { return "away"; }
  std::string label() const override { return "Paused: move to play on"; }
  game::Successor react(const input::Change& change, game::Time at) override;
};

class SteppingScreen final : public HeldScreen {
 public:
  using HeldScreen::HeldScreen;

  std::string_view name() const override { return "stepping"; }
  std::string label() const override { return "F4: one tick   ·   " + hints({{input::Action::pause, "run"}}); }
  game::Successor react(const input::Change& change, game::Time at) override;

  /// One tick, with the keys that are held and those tapped since the last.
  void step();

 private:
  input::Actions tapped_;
};

}  // namespace qs::workbench
