#include "quarterstitch/game/endless.hpp"

#include <algorithm>

namespace qs::game {

Endless::Endless(Context& context, std::uint32_t seed)
    : context_(context),
      seed_(seed),
      best_(context.profile.progress().endless),
      next_(order_next(Tailor::Haste::awaited)) {}

int Endless::difficulty_of(int number) {
  constexpr int rooms_at_each = 2;
  return std::min(generator::hardest, generator::easiest + (number - 1) / rooms_at_each);
}

Commission Endless::order_next(Tailor::Haste haste) const {
  const auto before = static_cast<std::uint32_t>(rooms_.size());
  return context_.tailor.order({seed_ + before, difficulty_of(static_cast<int>(before) + 1),
                                generator::idea_in_rotation(std::int64_t{seed_} + before)},
                               haste);
}

const generator::MadeRoom& Endless::begin_next() {
  rooms_.push_back(next_.room());
  next_ = order_next(Tailor::Haste::in_the_background);
  return rooms_.back();
}

void Endless::note_unravel() {
  if (++unravels_ == lives) next_ = {};
}

void Endless::note_clear() { context_.profile.record_endless(++cleared_); }

}  // namespace qs::game
