#include "quarterstitch/game/timestep.hpp"

#include <algorithm>

namespace qs::game {

void Timestep::advance_to(Time now) {
  if (now <= now_) return;
  simulated_ += std::max(now - now_ - longest_frame, Time::zero());
  now_ = now;
}

std::optional<Time> Timestep::take_tick() {
  if (simulated_ + tick_length > now_) return std::nullopt;
  simulated_ += tick_length;
  return simulated_;
}

double Timestep::blend() const { return std::min(std::chrono::duration<double>(now_ - simulated_) / tick_length, 1.0); }

Time FrameLimiter::next_frame(Time now, int frames_per_second) {
  const Time period = Time{std::chrono::seconds{1}} / frames_per_second;
  const bool on_schedule = due_ && std::chrono::abs(now - *due_) < period;
  due_ = (on_schedule ? *due_ : now) + period;
  return *due_;
}

}  // namespace qs::game
