#include "held_screens.hpp"

#include <utility>

namespace qs::workbench {

using input::Action;

game::Successor AwayScreen::react(const input::Change& change, game::Time at) {
  if (change.pressed.has(Action::pause)) return game::pause_screen(context());
  if (change.pressed.without({Action::fullscreen}).empty()) return nullptr;

  // The key that wakes the game counts in it; but not a turn, which may be the click that gave it the focus.
  game::Successor play = game::play_screen(context(), at);
  game::Successor next = play->react({.pressed = change.pressed.without({Action::turn}), .released = {}}, at);
  return next ? std::move(next) : std::move(play);
}

game::Successor SteppingScreen::react(const input::Change& change, game::Time at) {
  tapped_ = change.lost_focus ? input::Actions{} : tapped_ | change.pressed;
  return change.pressed.has(Action::pause) ? game::play_screen(context(), at) : nullptr;
}

void SteppingScreen::step() { run_tick(input::keys_of(context().controls.held() | std::exchange(tapped_, {}))); }

}  // namespace qs::workbench
