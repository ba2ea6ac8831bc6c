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
  if (stretches_.empty() || stretches_.back().keys.size() == longest_stretch || stretches_.back().rules != rules) {
    stretches_.push_back({state, rules, {}});
    stretches_.back().keys.reserve(longest_stretch);
  }
  stretches_.back().keys.push_back(keys);
  length_ = std::min(length_ + 1, longest_rewind);

  const physics::Ticks earliest = state.clock + 1 - length_;
  while (stretches_.size() > 1 && stretches_[1].start.clock <= earliest) stretches_.pop_front();
}

bool History::undo(world::State& state) {
  if (length_ == 0) return false;
  --length_;
  Stretch& last = stretches_.back();
  last.keys.pop_back();
  state = last.start;
  for (const world::Keys keys : last.keys) last.rules.step(state, keys);
  if (last.keys.empty()) stretches_.pop_back();
  return true;
}

}  // namespace qs::game
