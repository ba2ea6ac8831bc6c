#include "quarterstitch/world/step.hpp"

#include <algorithm>

#include "obstacles.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/parts/turn_budget.hpp"
#include "quarterstitch/world/solids.hpp"
#include "quarterstitch/world/unhurt.hpp"

namespace qs::world {
namespace {

enum class Sharps : std::uint8_t { hurt, harmless };

/// Puts everything as it was when the room began, except what a flower has banked.
[[gnu::noinline]] void come_back(const Room& room, State& state) {
  const Plan& plan = room.plan();
  state.phase = Phase::playing;
  state.unravelling_for = 0;
  state.age = 0;
  state.air_turns_left = plan.air_turns.value_or(0);
  restore_bank(state);
  for (const Part* part : room.parts()) part->reset(room, state);

  const Cell cell = state.bank.flower ? room.flowers()[*state.bank.flower] : room.start();
  const Vec2 gravity = state.bank.flower ? floor_beside(plan, cell).value_or(plan.gravity) : plan.gravity;
  // The seams go by the runner, so it must be in place before they are asked what it stands on.
  state.runner.position = centre_of(cell);
  state.runner.gravity = gravity;
  state.runner = standing_in(cell, gravity, Solids(room, state));
}

bool accept_turn(const Room& room, State& state, Events& events) {
  const std::optional<Event> refusal = turn_refusal(room, state);
  events.add(refusal.value_or(Event::turn));
  if (!refusal) spend_turn(room, state);
  return !refusal;
}

void move_runner(const Room& room, State& state, Keys pressed, Events& events) {
  const Plan& plan = room.plan();
  const physics::Command command{.stick = stick_of(state.held),
                                 .jump_held = state.held.has(Key::jump),
                                 .jump_pressed = pressed.has(Key::jump),
                                 .turn_pressed = pressed.has(Key::turn) && accept_turn(room, state, events)};
  const Weather weather = weather_at(plan.zones, state.runner.position, state.age);
  const Obstacles weights(state);
  const physics::Outcome outcome = move_runner(state.runner, command, plan.feel.in(weather.medium),
                                               Solids(room, state, weights.all()), weather.push);

  if (weather_at(plan.zones, state.runner.position, state.age).is_wet() != weather.is_wet()) events.add(Event::splash);
  if (outcome.jumped) events.add(Event::jump);
  if (outcome.landed) {
    events.add(Event::land);
    state.air_turns_left = plan.air_turns.value_or(0);
  }
}

bool is_hurt(const Room& room, const State& state, Flags<Near> nearby, Sharps sharps) {
  if (room.is_lost(state.runner.position)) return true;
  if (sharps == Sharps::harmless) return false;
  const Box tender = square(state.runner.position, hurt_size);
  if (nearby.has(Near::needles) && needles_hurt(room, tender)) return true;
  return std::ranges::any_of(room.parts(), [&](const Part* part) { return part->hurts(room, state, tender); });
}

/// Clearing beats unravelling, which beats banking.
void resolve_touches(const Room& room, State& state, bool retrying, Sharps sharps, Events& events) {
  const Box body = physics::body_box(state.runner.position);
  const Flags<Near> nearby = room.nearby(cell_at(state.runner.position));  // It saves the solver a sixth of its time.
  const bool near_tiles = nearby.has(Near::other_tiles);
  if (near_tiles) collect(room, state, body, events);

  if ((near_tiles || state.zipper.stops_reached > 0) && enters_zipper(room, state, body)) {
    state.phase = Phase::cleared;
    events.add(Event::clear);
  } else if (retrying || is_hurt(room, state, nearby, sharps)) {
    state.phase = Phase::unravelling;
    ++state.unravels;
    events.add(Event::unravel);
  } else if (near_tiles && !room.flowers().empty()) {
    touch_flowers(room, state, events);
  }
}

/// Inlining all that it calls makes the solver about a tenth faster.
[[gnu::flatten]] Events advance(const Room& room, State& state, Keys keys, Sharps sharps) {
  Events events;
  if (state.phase == Phase::cleared) return events;
  const Keys pressed = keys.without(state.held);
  state.held = keys;
  ++state.clock;

  if (state.phase == Phase::playing) {
    move_runner(room, state, pressed, events);
    for (const Part* part : room.parts()) part->advance(room, state, events);
    resolve_touches(room, state, pressed.has(Key::retry), sharps, events);
    ++state.age;
  } else if (++state.unravelling_for == unravel_duration) {
    come_back(room, state);
    events.add(Event::respawn);
  }
  return events;
}

}  // namespace

State begin(const Room& room) {
  State state;
  state.pickups.resize(room.pickups().size());
  state.bank.brought.resize(room.flowers().size(), -1);
  state.bank.turns_left = room.plan().turns.value_or(0);
  come_back(room, state);
  return state;
}

bool is_hurt(const Room& room, const State& state) {
  return is_hurt(room, state, room.nearby(cell_at(state.runner.position)), Sharps::hurt);
}

Harm harm_in(const Room& room, const State& state) {
  const Box tender = square(state.runner.position, hurt_size);
  if (room.is_lost(state.runner.position)) return {"edge", "leaving the room"};
  if (needles_hurt(room, tender)) return {"needles", "needles"};
  for (const Part* part : room.parts()) {
    if (part->hurts(room, state, tender)) return part->harm();
  }
  return {"retry", "a retry"};
}

Events step(const Room& room, State& state, Keys keys) { return advance(room, state, keys, Sharps::hurt); }

Events step_unhurt(const Room& room, State& state, Keys keys) { return advance(room, state, keys, Sharps::harmless); }

}  // namespace qs::world
