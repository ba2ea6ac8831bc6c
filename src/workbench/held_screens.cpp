#include "held_screens.hpp"

#include <utility>

namespace qs::workbench {

using input::Action;

game::Successor AwayScreen::react(const input::Change& change, game::Time at) {
  return game::wake_room(context(), change, at);
}

game::Successor SteppingScreen::react(const input::Change& change, game::Time at) {
  tapped_ = change.interrupted ? input::Actions{} : tapped_ | change.pressed;
  return change.pressed.has(Action::pause) ? game::play_screen(context(), at) : nullptr;
}

void SteppingScreen::step() { run_tick(input::keys_of(context().controls.held() | std::exchange(tapped_, {}))); }

}  // namespace qs::workbench
