#include "quarterstitch/game/toasts.hpp"

#include <algorithm>
#include <utility>

namespace qs::game {
namespace {

constexpr Time time_to_notice = std::chrono::milliseconds{2500};
constexpr Time time_per_letter = std::chrono::milliseconds{40};
constexpr Time longest_showing = std::chrono::seconds{12};
constexpr std::size_t most_waiting = 8;

}  // namespace

void Toasts::add(std::string message) {
  if (std::ranges::count(queue_, message) > 0) return;
  if (queue_.size() == most_waiting) queue_.pop_back();
  queue_.push_back(std::move(message));
}

bool Toasts::update(Time now) {
  if (queue_.empty() || (ends_ && now < *ends_)) return false;
  if (std::exchange(ends_, std::nullopt)) queue_.pop_front();
  if (!queue_.empty()) {
    ends_ = now + std::min(time_to_notice + time_per_letter * std::ssize(queue_.front()), longest_showing);
  }
  return true;
}

}  // namespace qs::game
