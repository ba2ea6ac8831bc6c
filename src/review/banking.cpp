#include "banking.hpp"

#include <algorithm>
#include <utility>

#include "quarterstitch/world/step.hpp"

namespace qs::review {

namespace {

constexpr std::uint64_t banking_states = 6000;

}  // namespace

solver::Way with_a_retry(const world::Room& room, solver::Way way) {
  const auto hold = [&](world::Keys keys) {
    record(way.route, way.end.clock, keys);
    step(room, way.end, keys);
  };
  if (way.end.held.has(world::Key::retry)) hold({});
  hold({world::Key::retry});
  while (way.end.phase == world::Phase::unravelling) hold({});
  return way;
}

bool bank_alike(const world::State& a, const world::State& b) {
  const auto is_banked = [](world::PickupState pickup) { return pickup == world::PickupState::banked; };
  return a.bank.flower == b.bank.flower && std::ranges::equal(a.pickups, b.pickups, {}, is_banked, is_banked);
}

std::vector<solver::Way> ways_to_bank(const solver::Seeker& seeker, const world::State& from, world::Cell flower,
                                      float turn_cost) {
  const auto banks = [&](const world::State& state) { return state.bank != from.bank; };
  std::vector<solver::Way> ways;
  for (solver::Way& way : seeker.seek_all(
           {.from = from, .max_states = banking_states, .turn_cost = turn_cost, .arrives = banks}, flower)) {
    const auto is_same = [&](const solver::Way& known) {
      return bank_alike(known.end, way.end) && known.end.bank.turns_left == way.end.bank.turns_left;
    };
    if (way.end.phase == world::Phase::playing && std::ranges::none_of(ways, is_same)) ways.push_back(std::move(way));
  }
  return ways;
}

}  // namespace qs::review
