#include "hold.hpp"

#include <algorithm>
#include <utility>

#include "mix.hpp"

namespace qs::solver {

void Hold::begin(const world::State& from, std::uint64_t identity, world::Keys keys) {
  identity_ = identity;
  keys_ = keys;
  place_ = from.runner.position;
  furthest_ = 0;
  may_wait_ = clocks_.call_for_waiting() && !keys.has(world::Key::jump) && !keys.has(world::Key::turn);
  if (may_wait_) era_ = clocks_.era(from);
  waited_in_.clear();
}

/// A runner that only trembles soon sets no new record.
bool Hold::has_crept(const world::State& state) {
  const world::Vec2 away = state.runner.position - place_;
  return dot(away, away) > std::exchange(furthest_, std::max(furthest_, dot(away, away)));
}

bool Hold::waits_on(const world::State& state, std::uint64_t identity) {
  if (clocks_.era(state) != era_) {
    for (const std::uint64_t each : waited_in_) waited_out_.add(each);
    return false;
  }
  // Most runners that go further are on their way somewhere. Only an exact search must also follow one that is
  // being tossed about.
  const world::Vec2 away = state.runner.position - place_;
  if (timing_ == Timing::rough && dot(away, away) > physics::tile_size * physics::tile_size) return false;

  const std::uint64_t wait = mix(identity, keys_.bits());
  if (waited_in_.empty() || waited_in_.back() != wait) waited_in_.push_back(wait);
  return !waited_out_.has(wait);
}

}  // namespace qs::solver
