#include "quarterstitch/game/timestep.hpp"

#include <algorithm>

namespace qs::game {

Timestep::Timestep(Time start, double speed)
    : period_(std::chrono::round<Time>(tick_length / speed)), simulated_(start), now_(start) {}

void Timestep::advance_to(Time now) {
  if (now <= now_) return;
  simulated_ += std::max(now - now_ - longest_frame, Time::zero());
  now_ = now;
}

std::optional<Time> Timestep::take_tick() {
  if (simulated_ + period_ > now_) return std::nullopt;
  simulated_ += period_;
  return simulated_;
}

double Timestep::blend() const { return std::min(std::chrono::duration<double>(now_ - simulated_) / period_, 1.0); }

Time FrameLimiter::next_frame(Time now, int frames_per_second) {
  const Time period = Time{std::chrono::seconds{1}} / frames_per_second;
  const bool on_schedule = due_ && std::chrono::abs(now - *due_) < period;
  due_ = (on_schedule ? *due_ : now) + period;
  return *due_;
}

}  // namespace qs::game
