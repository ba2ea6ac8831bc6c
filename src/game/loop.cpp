#include "quarterstitch/game/loop.hpp"

#include <SDL.h>

#include <algorithm>

namespace qs::game {
namespace {

using std::chrono::milliseconds;

/// Hands over events, with their times by the real clock.
///
/// SDL stamps an event when it fetches it, so only one that is waited for gets its true time. One that came while a
/// frame was being drawn, or was held up by vsync, would seem too late for every tick that is due, and would wait a
/// whole frame more. It is dated from the last look instead.
class Courier {
 public:
  explicit Courier(App& app) : app_(app) {}

  Time now() const { return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start_); }

  /// All that have come since the last call, or else the first to come within `patience`.
  void deliver(milliseconds patience) {
    SDL_Event event;
    if (SDL_PollEvent(&event) != 0) {
      deliver_from(event);
    } else if (patience.count() > 0 && SDL_WaitEventTimeout(&event, static_cast<int>(patience.count())) != 0) {
      last_look_ = now();
      deliver_from(event);
    }
    last_look_ = now();
  }

 private:
  void deliver_from(SDL_Event& event) {
    do {
      app_.handle(event, last_look_);
    } while (SDL_PollEvent(&event) != 0);
  }

  App& app_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Time last_look_{};
};

}  // namespace

Display display_of(const Window& window) {
  return {[&window] { return window.frame_rate(); }, [&window] { SDL_RenderPresent(window.renderer()); }};
}

void run_loop(App& app, const Display& display) {
  app.draw();  // Painting the first picture is not on the player's clock.
  display.present();

  Courier courier(app);
  FrameLimiter limiter;
  Time frame_due = Time::zero();
  while (app.is_running()) {
    const milliseconds until_frame = std::max(std::chrono::ceil<milliseconds>(frame_due - courier.now()), {});
    courier.deliver(app.wants_frame() ? until_frame : app.longest_sleep());
    const Time now = courier.now();
    if (now < frame_due) continue;
    app.update(now);
    if (!app.wants_frame()) continue;
    frame_due = limiter.next_frame(now, display.frame_rate());
    if (!app.can_draw()) continue;
    app.draw();
    display.present();
  }
}

}  // namespace qs::game
