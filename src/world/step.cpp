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
  state.moths = {};
  state.zipper = {};
  std::fill(state.patches.begin(), state.patches.end(), Fuse{});
  std::fill(state.popups.begin(), state.popups.end(), Fuse{});
  restore_bank(state);
  reset_bodies(room, state);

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

/// The long way, for a room with zones or bodies.
[[gnu::noinline]] physics::Outcome move_among_parts(const Room& room, State& state, const physics::Command& command,
                                                    Events& events) {
  const auto weather_here = [&] { return weather_at(room.plan().zones, state.runner.position, state.age); };
  const auto is_wet = [](const Weather& weather) { return weather.medium == physics::Medium::water; };
  const Weather weather = weather_here();
  const auto move_among = [&](std::span<const physics::Obstacle> weights) {
    return move_runner(state.runner, command, room.plan().feel.in(weather.medium), Solids(room, state, weights),
                       weather.push);
  };
  const physics::Outcome outcome =
      state.bodies.empty() ? move_among({}) : move_among(Obstacles::to_runner(state).all());
  if (is_wet(weather_here()) != is_wet(weather)) events.add(Event::splash);
  return outcome;
}

void move_runner(const Room& room, State& state, Keys pressed, Events& events) {
  const Plan& plan = room.plan();
  const physics::Command command{.stick = stick_of(state.held),
                                 .jump_held = state.held.has(Key::jump),
                                 .jump_pressed = pressed.has(Key::jump),
                                 .turn_pressed = pressed.has(Key::turn) && accept_turn(room, state, events)};
  const physics::Outcome outcome =
      plan.zones.empty() && state.bodies.empty()
          ? move_runner(state.runner, command, plan.feel.in(physics::Medium::land), Solids(room, state))
          : move_among_parts(room, state, command, events);
  if (outcome.jumped) events.add(Event::jump);
  if (outcome.landed) {
    events.add(Event::land);
    state.air_turns_left = plan.air_turns.value_or(0);
  }
}

void move_parts(const Room& room, State& state, Events& events) {
  if (!state.bodies.empty()) advance_bodies(room, state, events);
  if (!state.patches.empty()) advance_patches(room, state, events);
  if (!state.popups.empty()) advance_popups(room, state, events);
  if (!room.plan().moths.empty()) advance_moths(state, events);
  if (!room.plan().track.stops.empty()) advance_zipper(room, state, events);
}

Box tender_box(const State& state) { return square(state.runner.position, hurt_size); }

bool moving_part_hurts(const Room& room, const State& state) {
  const Box tender = tender_box(state);
  return (!state.bodies.empty() && pincushion_hurts(state, tender)) ||
         (!state.popups.empty() && popup_hurts(room, state, tender)) ||
         (!room.plan().moths.empty() && moth_hurts(room, state, tender));
}

bool is_hurt(const Room& room, const State& state, Flags<Near> nearby, Sharps sharps) {
  if (nearby.has(Near::edge) && room.is_lost(state.runner.position)) return true;
  const bool pricked = (nearby.has(Near::needles) && needles_hurt(room, tender_box(state))) ||
                       (room.has_moving_parts() && moving_part_hurts(room, state));
  return pricked && sharps == Sharps::hurt;
}

/// Clearing beats unravelling, which beats banking.
void resolve_touches(const Room& room, State& state, bool retrying, Sharps sharps, Events& events) {
  const Box body = physics::body_box(state.runner.position);
  const Flags<Near> nearby = room.nearby(cell_at(state.runner.position));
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

/// Flattened into one function, with the rare ways kept out of it, a tick in a plain room is about a third faster.
[[gnu::flatten]] Events advance(const Room& room, State& state, Keys keys, Sharps sharps) {
  Events events;
  if (state.phase == Phase::cleared) return events;
  const Keys pressed = keys.without(state.held);
  state.held = keys;
  ++state.clock;

  if (state.phase == Phase::playing) {
    move_runner(room, state, pressed, events);
    if (room.has_moving_parts()) move_parts(room, state, events);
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
  state.patches.resize(room.patches().size());
  state.popups.resize(room.plan().popups.size());
  state.bodies.resize(room.bodies().size());
  state.bank.brought.resize(room.flowers().size(), -1);
  state.bank.turns_left = room.plan().turns.value_or(0);
  come_back(room, state);
  return state;
}

bool is_hurt(const Room& room, const State& state) {
  return is_hurt(room, state, room.nearby(cell_at(state.runner.position)), Sharps::hurt);
}

Events step(const Room& room, State& state, Keys keys) { return advance(room, state, keys, Sharps::hurt); }

Events step_unhurt(const Room& room, State& state, Keys keys) { return advance(room, state, keys, Sharps::harmless); }

}  // namespace qs::world
