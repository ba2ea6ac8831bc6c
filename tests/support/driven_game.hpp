#pragma once

#include <sstream>

#include "quarterstitch/game/app.hpp"
#include "support/rooms.hpp"
#include "support/sdl_events.hpp"

namespace qs::test {

inline game::Session session_in(const std::vector<std::string>& rows, std::optional<world::Route> script = {}) {
  return game::Session(std::make_shared<const world::Room>(plan_of(rows)), std::move(script));
}

/// The real app in a window that draws nowhere, on a clock that moves only when told to.
class DrivenGame {
 public:
  explicit DrivenGame(std::vector<game::Session> rooms, game::ExtensionMaker extend = nullptr)
      : app_(window_, {QUARTERSTITCH_SOURCE_DIR "/assets", std::move(rooms),
                       [this](const game::Session&) { ++clears_; }, warnings_, std::move(extend)}) {}

  void send(const SDL_Event& event) { app_.handle(event, now_); }

  void tap(SDL_Scancode key) {
    send(key_down(key));
    send(key_up(key));
  }

  /// Delivers what SDL has queued, then lets the time pass in frames of 10 ms.
  void wait(int milliseconds) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) send(event);
    const game::Time end = now_ + std::chrono::milliseconds{milliseconds};
    while (now_ < end) {
      now_ = std::min(now_ + std::chrono::milliseconds{10}, end);
      app_.update(now_);
    }
  }

  game::App& app() { return app_; }
  const game::Window& window() const { return window_; }
  std::string_view screen() const { return app_.screen().name(); }
  const game::Session& session() const { return app_.playthrough().stage().session(); }
  const world::State& state() const { return session().current(); }
  int clears() const { return clears_; }

 private:
  struct NoDevices {
    NoDevices() {
      SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
      SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
      SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    }
  };

  NoDevices no_devices_;
  int clears_ = 0;
  std::ostringstream warnings_;
  game::Window window_;
  game::App app_;
  game::Time now_{};
};

}  // namespace qs::test
