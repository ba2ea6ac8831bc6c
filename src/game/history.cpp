#include "quarterstitch/game/history.hpp"

#include <algorithm>

#include "quarterstitch/world/unhurt.hpp"

namespace qs::game {
namespace {

constexpr std::size_t longest_stretch = physics::ticks_per_second;

}  // namespace

world::Events Rules::step(world::State& state, world::Keys keys) const {
  return unhurt ? step_unhurt(*room, state, keys) : world::step(*room, state, keys);
}

void History::note(const world::State& state, const Rules& rules, world::Keys keys) {
  const auto carries_on = [&](const Stretch& last) {
    return last.keys.size() < longest_stretch && last.rules == rules &&
           last.start.clock + std::ssize(last.keys) == state.clock;
  };
  if (stretches_.empty() || !carries_on(stretches_.back())) {
    stretches_.push_back({state, rules, {}});
    stretches_.back().keys.reserve(longest_stretch);
  }
  stretches_.back().keys.push_back(keys);
  length_ = std::min(length_ + 1, longest_rewind);

  ++noted_;
  while (noted_ - std::ssize(stretches_.front().keys) >= length_) {
    noted_ -= static_cast<physics::Ticks>(stretches_.front().keys.size());
    stretches_.pop_front();
  }
}

bool History::undo(world::State& state) {
  if (length_ == 0) return false;
  --length_;
  --noted_;
  Stretch& last = stretches_.back();
  last.keys.pop_back();
  state = last.start;
  for (const world::Keys keys : last.keys) last.rules.step(state, keys);
  if (last.keys.empty()) stretches_.pop_back();
  return true;
}

}  // namespace qs::game
