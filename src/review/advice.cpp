#include "quarterstitch/review/advice.hpp"

#include <utility>

#include "banking.hpp"
#include "quarterstitch/review/outlook.hpp"
#include "quarterstitch/review/player.hpp"
#include "quarterstitch/world/replay.hpp"
#include "quarterstitch/world/step.hpp"
#include "way_of.hpp"

namespace qs::review {

namespace {

using physics::to_ticks;
using world::Event;
using world::Phase;
using world::State;

constexpr std::uint64_t wary_hint_states = 6000;
constexpr world::Ticks shortest_hint = to_ticks(0.8);
constexpr world::Ticks longest_hint = to_ticks(4);
constexpr world::Ticks calm = to_ticks(1.5);

/// A step ends with the runner on the ground, once it has done something.
Step first_step_of(const world::Room& room, const State& from, world::Route route) {
  constexpr world::Events deeds{Event::jump, Event::turn, Event::button, Event::spool,
                                Event::pad,  Event::bank, Event::respawn};
  State state = from;
  bool has_acted = false;
  while (state.phase != Phase::cleared && state.clock - from.clock < longest_hint) {
    const world::Events events = step(room, state, keys_at(route, state.clock));
    has_acted = has_acted || events.without(deeds) != events;
    if (has_acted && state.runner.grounded && state.clock - from.clock >= shortest_hint) break;
  }
  return {from, std::move(route), state.clock};
}

std::optional<world::Route> way_by(const std::optional<world::Route>& proof, const solver::Seeker& seeker,
                                   const State& from) {
  if (!way_of(seeker.room(), proof)) return std::nullopt;
  Attempt attempt = Player(seeker, proof.value(), {"flawless", 0, 0}).go_on_from(from, 0);
  return attempt.ending == Ending::cleared ? std::optional(std::move(attempt.route)) : std::nullopt;
}

std::optional<Remedy> remedy_for(const solver::Seeker& seeker, const State& stuck) {
  const world::Room& room = seeker.room();
  if (stuck.bank.flower && outlook_from(seeker, with_a_retry(room, {{}, stuck}).end).route) return Remedy::retry;
  if (outlook_from(seeker, begin(room)).is_exhausted) return std::nullopt;
  return stuck.bank.flower ? Remedy::restart : Remedy::retry;
}

bool is_at_ease(const world::Room& room, State state) {
  if (!state.runner.grounded) return false;
  for (world::Ticks tick = 0; tick < calm && state.phase == Phase::playing; ++tick) step(room, state, {});
  return state.phase == Phase::playing;
}

}  // namespace

Advice hint_for(const solver::Seeker& seeker, const State& state, const std::optional<world::Route>& proof) {
  const world::Room& room = seeker.room();
  const State from = once_back(room, state);
  if (auto way =
          seeker.seek({.from = from, .max_states = wary_hint_states, .manner = solver::Manner::wary, .turn_cost = 1}))
    return {.step = first_step_of(room, from, std::move(way->route))};
  if (auto route = way_by(proof, seeker, from)) return {.step = first_step_of(room, from, std::move(*route))};
  Outlook outlook = outlook_from(seeker, from, Tidiness::tidy);
  if (outlook.route) return {.step = first_step_of(room, from, std::move(*outlook.route)), .states = outlook.states};
  return {.remedy = outlook.is_exhausted ? remedy_for(seeker, from) : std::nullopt, .states = outlook.states};
}

Advice look_for_dead_end(const solver::Seeker& seeker, const State& state) {
  if (!is_at_ease(seeker.room(), state)) return {};
  const Outlook outlook = outlook_from(seeker, state);
  return {.remedy = outlook.is_exhausted ? remedy_for(seeker, state) : std::nullopt, .states = outlook.states};
}

}  // namespace qs::review
