#include "quarterstitch/game/screen.hpp"

#include "quarterstitch/game/screen_menu.hpp"

namespace qs::game {

bool Input::is_any_key() const {
  if (has(input::Action::fullscreen)) return false;
  if (event.type == SDL_KEYDOWN) {
    const SDL_Keysym& key = event.key.keysym;
    const bool is_desktops = (key.mod & (KMOD_ALT | KMOD_GUI)) != 0;
    return event.key.repeat == 0 && !is_desktops;
  }
  return event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_MOUSEBUTTONDOWN || !change.pressed.empty();
}

Transition Screen::handle(const Input& input) { return menu() != nullptr ? menu()->handle(input) : Transition{}; }

Transition Screen::update(Time now) { return menu() != nullptr ? menu()->update(now) : Transition{}; }

bool Screen::is_still() { return menu() == nullptr || menu()->widget().is_still(); }

}  // namespace qs::game
