#include <algorithm>

#include "quarterstitch/game/app.hpp"

namespace qs::game {
namespace {

using std::chrono::milliseconds;

class RealClock {
 public:
  Time now() const { return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start_); }

  Time time_of(const SDL_Event& event) const {
    const auto age = static_cast<Sint32>(SDL_GetTicks() - event.common.timestamp);  // Right even when the count wraps.
    return now() - milliseconds{std::max(age, 0)};
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Waits up to `patience` for an event, then hands over all that there are. SDL stamps an event when it fetches it, so
/// waiting here, rather than sleeping, is what gives a key press its true time.
void deliver_events(App& app, const RealClock& clock, milliseconds patience) {
  SDL_Event event;
  if (SDL_WaitEventTimeout(&event, static_cast<int>(patience.count())) == 0) return;
  do {
    app.handle(event, clock.time_of(event));
  } while (SDL_PollEvent(&event) != 0);
}

}  // namespace

void run(App& app, const Window& window) {
  app.draw();  // Painting the first picture is not on the player's clock.
  const RealClock clock;
  FrameLimiter limiter;
  Time frame_due = Time::zero();
  while (app.is_running()) {
    const milliseconds until_frame = std::max(std::chrono::ceil<milliseconds>(frame_due - clock.now()), {});
    deliver_events(app, clock, app.wants_frame() ? until_frame : app.longest_sleep());

    const Time now = clock.now();
    if (now < frame_due) continue;
    app.update(now);
    if (!app.wants_frame()) continue;
    frame_due = limiter.next_frame(now, window.frame_rate());
    app.draw();
  }
}

}  // namespace qs::game
