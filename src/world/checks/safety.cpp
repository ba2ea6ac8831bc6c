#include "checks/safety.hpp"

#include <algorithm>
#include <iterator>

#include "quarterstitch/world/step.hpp"

namespace qs::world {

namespace {

constexpr Ticks safe_wait = physics::to_ticks(1);

// Checking must stay quick with thousands of flowers or an hour's period, and say the same on every machine. So the
// waiting is rationed, in units of about the time that one part adds to one tick.
constexpr std::int64_t work_allowed = 40'000'000;
constexpr std::int64_t work_of_a_runner = 20;

class Waiter {
 public:
  explicit Waiter(const Room& room) : room_(room), fresh_(begin(room)) {
    for (const Part* part : room.parts()) {
      tick_work_ += std::int64_t{part->cost()} * part->count(room.plan());
      std::ranges::copy(part->threats(room), std::back_inserter(threats_));
    }
  }

  bool is_threatened(const Box& box) const {
    return std::ranges::any_of(threats_, [&](const Threat& threat) { return overlaps(box, threat.box); });
  }

  bool is_spent() const { return work_left_ < tick_work_ * safe_wait; }

  /// How long after coming back, at a flower or else at the start, a runner that stands still unravels.
  std::optional<Ticks> time_to_unravel(std::optional<int> flower) {
    State state = fresh_;
    state.bank.flower = flower;
    state.phase = Phase::unravelling;
    while (state.phase != Phase::playing) step(room_, state, {});
    work_left_ -= std::ssize(state.pickups) + std::ssize(state.bank.brought);

    const std::int64_t most_ticks = work_left_ / 2 / tick_work_;  // One long wait leaves some for the other places.
    Vec2 before;
    do {
      before = state.runner.position;
      for (Ticks tick = 0; tick < safe_wait && state.phase == Phase::playing; ++tick) step(room_, state, {});
      work_left_ -= tick_work_ * safe_wait;
    } while (state.phase == Phase::playing && state.age < most_ticks && state.age < wait_for(state, before));
    return state.phase == Phase::unravelling ? std::optional(state.age) : std::nullopt;
  }

 private:
  /// A runner that has come to rest need fear only what passes it; one still on the move may meet anything.
  Ticks wait_for(const State& state, Vec2 before) const {
    const bool is_at_rest = state.runner.position == before;
    const Box box = is_at_rest ? physics::body_box(before) : room_.bounds();
    Ticks longest = 0;
    for (const Threat& threat : threats_) {
      if (overlaps(box, threat.box)) longest = std::max(longest, threat.period);
    }
    return longest;
  }

  const Room& room_;
  State fresh_;
  std::vector<Threat> threats_;
  std::int64_t tick_work_ = work_of_a_runner;
  std::int64_t work_left_ = work_allowed;
};

}  // namespace

std::vector<Problem> find_unsafe_places(const Room& room) {
  std::vector<Problem> problems;
  Waiter waiter(room);
  const auto wait_at = [&](Cell cell, std::optional<int> flower) {
    const std::optional<Ticks> time = waiter.time_to_unravel(flower);
    if (time)
      problems.push_back({.kind = Problem::Kind::unsafe, .tile = room.tile(cell), .cell = cell, .count = *time});
  };
  wait_at(room.start(), std::nullopt);
  for (const Cell flower : room.flowers()) {
    // A flower stands on cloth, so a runner there is safe unless something can come to it or move it.
    if (!floor_beside(room.plan(), flower) || !waiter.is_threatened(box_of(flower))) continue;
    if (waiter.is_spent()) {
      problems.push_back({.kind = Problem::Kind::untried, .tile = Tile::flower, .cell = flower});
      break;
    }
    wait_at(flower, room.index_at(flower));
  }
  return problems;
}

}  // namespace qs::world
