#include "quarterstitch/game/app.hpp"

#include <utility>

namespace qs::game {

App::App(Window& window, Setup setup)
    : window_(window),
      graphics_(window.renderer(), setup.assets),
      playthrough_(graphics_, std::move(setup.rooms)),
      sounds_(setup.assets / "sounds", setup.warnings),
      context_{graphics_, sounds_, controls_, playthrough_, std::move(setup.on_clear)},
      screen_(play_screen(context_, Time::zero())) {}

void App::handle(const SDL_Event& event, Time at) {
  graphics_.handle(event);
  switch (event.type) {
    case SDL_QUIT: context_.quitting = true; break;
    case SDL_WINDOWEVENT: follow_window(event.window, at); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
    case SDL_KEYMAPCHANGED:  // These two change the prompts.
    case SDL_CONTROLLERDEVICEREMOVED: stale_ = true; break;
    default: break;
  }

  const input::Change change = controls_.handle(event);
  if (change.empty()) return;
  stale_ = true;
  if (change.pressed.has(input::Action::fullscreen)) window_.toggle_fullscreen();
  show(screen_->react(change, at));
}

void App::update(Time now) { show(screen_->update(now)); }

void App::draw() {
  graphics_.begin_frame();
  screen_->draw();
  SDL_RenderPresent(window_.renderer());
  stale_ = false;
}

void App::follow_window(const SDL_WindowEvent& event, Time at) {
  stale_ = true;
  switch (event.event) {
    case SDL_WINDOWEVENT_MINIMIZED:
      minimised_ = true;
      show(screen_->react({.pressed = {}, .released = {}, .lost_focus = true}, at));
      break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_FOCUS_GAINED: minimised_ = false; break;
    default: break;
  }
}

void App::show(Successor successor) {
  if (!successor) return;
  screen_ = std::move(successor);
  stale_ = true;
}

}  // namespace qs::game
