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

char Input::letter() const {
  if (event.type != SDL_KEYDOWN) return 0;
  const SDL_Keysym& key = event.key.keysym;
  if (key.sym > 0 && key.sym <= SDLK_DELETE)
    return key.sym >= SDLK_a && key.sym <= SDLK_z ? static_cast<char>(key.sym) : '\0';
  return key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z
             ? static_cast<char>('a' + key.scancode - SDL_SCANCODE_A)
             : '\0';
}

char Input::shortcut() const {
  const Uint16 held = event.type == SDL_KEYDOWN ? event.key.keysym.mod : 0;
  return (held & (KMOD_CTRL | KMOD_GUI)) != 0 && (held & KMOD_ALT) == 0 ? letter() : '\0';  // Ctrl with Alt is AltGr.
}

Transition Screen::handle(const Input& input) { return menu() != nullptr ? menu()->handle(input) : Transition{}; }

Transition Screen::update(Time now) { return menu() != nullptr ? menu()->update(now) : Transition{}; }

bool Screen::is_still() { return menu() == nullptr || menu()->widget().is_still(); }

}  // namespace qs::game
