#include "quarterstitch/game/desktop.hpp"

#include <algorithm>
#include <utility>

namespace qs::game {
namespace {

constexpr Time settling_time = std::chrono::milliseconds{500};
constexpr Time pointer_time = std::chrono::seconds{2};

}  // namespace

Desktop::Desktop(Window& window, Profile& profile) : window_(window), profile_(profile) {
  const storage::Settings& settings = profile.settings();
  window.show({settings.window_width, settings.window_height}, settings.maximised);
  size_ = window.size();
}

void Desktop::handle(const SDL_Event& event, Time at) {
  if (event.type == SDL_MOUSEMOTION) pointer_rests_ = at + pointer_time;
  if (event.type != SDL_WINDOWEVENT) return;
  switch (event.window.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: has_focus_ = true; break;
    case SDL_WINDOWEVENT_FOCUS_LOST: has_focus_ = false; break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: size_settles_ = at + settling_time; break;
    default: break;
  }
}

void Desktop::update(Time now, bool is_playing, bool needs_pointer) {
  if (size_settles_ && now >= *size_settles_) remember_size();
  // SDL passes on only the changes.
  SDL_ShowCursor(!is_playing || (needs_pointer && now < pointer_rests_) ? SDL_ENABLE : SDL_DISABLE);
  if (is_playing && has_focus_) {
    SDL_DisableScreenSaver();
  } else {
    SDL_EnableScreenSaver();
  }
}

void Desktop::set_fullscreen(bool fullscreen) {
  if (fullscreen && !window_.is_fullscreen()) remember_size();
  window_.set_fullscreen(fullscreen);
}

void Desktop::remember_size() {
  if (!std::exchange(size_settles_, std::nullopt) || window_.is_fullscreen()) return;
  storage::Settings settings = profile_.settings();
  settings.maximised = window_.is_maximised();
  if (const SDL_Point size = window_.size(); !settings.maximised && (size.x != size_.x || size.y != size_.y)) {
    size_ = size;
    settings.window_width = std::min(size.x, storage::longest_window_side);
    settings.window_height = std::min(size.y, storage::longest_window_side);
  }
  if (settings != profile_.settings()) profile_.set_settings(std::move(settings));
}

}  // namespace qs::game
