#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "quarterstitch/game/timestep.hpp"
#include "quarterstitch/render/outfit.hpp"

namespace qs::game {

/// Times the doll's dance on a menu, which is drawn only when the pose changes.
class Dance {
 public:
  void start(Time now, const render::Look& look) {
    began_ = now;
    step_ = look.backdrop_motion ? 0 : last_step;
  }

  void update(Time now) {
    const int due = static_cast<int>(std::clamp<Time::rep>((now - began_) / step_length, step_, last_step));
    has_stepped_ = std::exchange(step_, due) != due;
  }

  double seconds() const { return (step_ + 0.5) * render::dance_step_seconds; }
  bool is_over() const { return step_ == last_step; }
  bool is_still() const { return !has_stepped_; }

  /// For `Screen::longest_sleep`.
  std::chrono::milliseconds longest_sleep(std::chrono::milliseconds usual) const {
    return is_over() ? usual : step_length / 4;
  }

 private:
  static constexpr std::chrono::milliseconds step_length{static_cast<int>(1000 * render::dance_step_seconds)};
  static constexpr int last_step = render::dance_rounds * render::dance_steps;

  Time began_{};
  int step_ = last_step;
  bool has_stepped_ = false;
};

}  // namespace qs::game
