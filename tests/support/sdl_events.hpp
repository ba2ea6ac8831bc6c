#pragma once

#include <SDL_events.h>

namespace qs::test {

inline SDL_Event key_event(SDL_Scancode place, bool down) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym.scancode = place;
  return event;
}

inline SDL_Event key_down(SDL_Scancode place) { return key_event(place, true); }
inline SDL_Event key_up(SDL_Scancode place) { return key_event(place, false); }

inline SDL_Event pad_event(SDL_GameControllerButton button, bool down) {
  SDL_Event event{};
  event.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
  event.cbutton.button = static_cast<Uint8>(button);
  return event;
}

inline SDL_Event left_click() {
  SDL_Event event{};
  event.type = SDL_MOUSEBUTTONDOWN;
  event.button.button = SDL_BUTTON_LEFT;
  return event;
}

inline SDL_Event mouse_event(Uint8 button, bool down, SDL_Point at) {
  SDL_Event event{};
  event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
  event.button.button = button;
  event.button.x = at.x;
  event.button.y = at.y;
  return event;
}

inline SDL_Event window_event(SDL_WindowEventID what) {
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = what;
  return event;
}

}  // namespace qs::test
