#include "quarterstitch/game/app.hpp"

#include <utility>

namespace qs::game {
namespace {

/// SDL looks for newly plugged pads only when it wakes.
constexpr std::chrono::milliseconds pad_search_interval{250};

}  // namespace

App::App(Window& window, Setup setup)
    : window_(window),
      graphics_(window.renderer(), setup.assets),
      playthrough_(graphics_, std::move(setup.rooms)),
      sounds_(setup.assets, setup.warnings),
      music_(std::move(setup.music)),
      context_{graphics_, sounds_, controls_, playthrough_,
               [this, listener = std::move(setup.on_clear)](const Session& session) {
                 listener(session);
                 if (extension_) extension_->on_clear(session);
               }},
      screen_(play_screen(context_, Time::zero())),
      extension_(setup.extend ? setup.extend(context_) : nullptr) {}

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

  if (const input::Change change = controls_.handle(event); !change.empty()) {
    stale_ = true;
    if (change.pressed.has(input::Action::fullscreen)) window_.toggle_fullscreen();
    show(screen_->react(change, at));
  }
  if (extension_) show(extension_->handle(event, at, *screen_));
}

void App::update(Time now) {
  show(screen_->update(now));
  if (extension_) show(extension_->update(now, *screen_));
  if (!music_.empty()) sounds_.play_music(music_.at(playthrough_.room_number() - 1));
}

void App::draw() {
  graphics_.begin_frame();
  screen_->draw();
  if (extension_) extension_->draw(*screen_);
  SDL_RenderPresent(window_.renderer());
  stale_ = false;
}

bool App::wants_frame() const {
  return !minimised_ && (stale_ || !screen_->is_still() || (extension_ && extension_->wants_frame()));
}

std::chrono::milliseconds App::longest_sleep() const {
  return extension_ ? Extension::wake_interval : pad_search_interval;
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
