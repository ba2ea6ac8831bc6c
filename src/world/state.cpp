#include "quarterstitch/world/state.hpp"

#include <span>

#include "digest.hpp"

namespace qs::world {

std::uint64_t hash(const State& state) {
  const physics::Runner& runner = state.runner;
  Digest digest;
  digest.add(runner.position, runner.velocity, runner.grounded, runner.gravity, runner.jump);
  digest.add(runner.since_turn, runner.since_ground, runner.since_jump_press);
  digest.add(runner.takeoff_speed, runner.cut_speed, runner.kept_fall);
  digest.add(state.held.bits(), state.phase, state.unravelling_for, state.clock, state.age, state.unravels);
  digest.add(state.turns, state.turns_left, state.air_turns_left, state.haul, state.pickups);
  digest.add(state.bank.flower.value_or(-1), state.bank.haul, state.bank.turns_left, state.bank.brought);
  for (const auto rules : first_hashed) rules().hash(state, digest);
  for (const auto rules : std::span(all_parts).subspan(first_later_part)) rules().hash(state, digest);
  return digest.value();
}

}  // namespace qs::world
