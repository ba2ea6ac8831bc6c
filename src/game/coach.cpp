#include "quarterstitch/game/coach.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "quarterstitch/paint/raster.hpp"
#include "quarterstitch/world/parts/turn_budget.hpp"

namespace qs::game {

namespace {

using world::Key;

/// In the order of `Lesson`, as they are saved.
constexpr std::array lesson_names{"lesson run",  "lesson jump",    "lesson turn",
                                  "lesson wall", "lesson upright", "lesson air turn"};
constexpr const char* recalled = "coach recalled";

constexpr physics::Ticks time_to_try = physics::to_ticks(0.45);  // A move that was just taught, before the next.
constexpr physics::Ticks longest_rehearsal = physics::to_ticks(3);
constexpr double fast_fall = 500;  // px/s: a drop, and no hop.
constexpr double worthwhile_flight = 7 * physics::tile_size;
constexpr double near_a_landing = 6 * physics::tile_size;
constexpr double beside_a_flight = 1.5 * physics::tile_size;

std::string saved_name(Lesson lesson) { return lesson_names.at(static_cast<std::size_t>(lesson)); }

/// Where the runner lands after that many turns, each as soon as it can be made, and no other key. Nothing
/// if it does not land whole.
std::optional<world::State> rehearse(const Session& session, int presses) {
  world::State state = session.current();
  for (physics::Ticks tick = 0; tick < longest_rehearsal; ++tick) {
    const bool is_pressed = presses > 0 && !turn_refusal(session.room(), state);
    presses -= int{is_pressed};
    session.rules().step(state, is_pressed ? world::Keys{Key::turn} : world::Keys{});
    if (state.phase != world::Phase::playing) return std::nullopt;
    if (presses == 0 && !is_pressed && state.runner.grounded) return state;
  }
  return std::nullopt;
}

/// Whether a turn now is a long, safe fall that gathers buttons, and leaves none behind: from the ground, none that it
/// passes close by; from the air, which cannot be taken back, none but those near where it lands.
bool is_worth_turning(const Session& session) {
  const world::State& now = session.current();
  const std::optional<world::State> end = rehearse(session, 1);
  if (!end || end->haul.buttons == now.haul.buttons ||
      now.runner.position.x - end->runner.position.x < worthwhile_flight)
    return false;
  const physics::Box passed = paint::box_around(now.runner.position, end->runner.position, beside_a_flight);
  const physics::Box ahead = physics::square(end->runner.position, 2 * near_a_landing);
  return std::ranges::none_of(session.room().pickups(), [&](const world::Pickup& pickup) {
    const physics::Vec2 at = centre_of(pickup.cell);
    return end->pickups[session.room().index_at(pickup.cell)] == world::PickupState::waiting &&
           (now.runner.grounded ? contains(passed, at) : !contains(ahead, at));
  });
}

bool makes_move(Lesson lesson, world::Keys held, world::Keys pressed) {
  switch (lesson) {
    case Lesson::run: return stick_of(held).x != 0;
    case Lesson::jump: return pressed.has(Key::jump);
    case Lesson::wall: return stick_of(held).y != 0;
    default: return pressed.has(Key::turn);
  }
}

}  // namespace

int turns_to_upright(const world::State& state) {
  return static_cast<int>(physics::directions.size()) - physics::direction_index(state.runner.gravity);
}

bool Coach::has_taught(Lesson lesson) const { return profile_.was_shown(saved_name(lesson)); }

void Coach::dismiss(Profile& profile) {
  for (const char* const name : lesson_names) profile.set_shown(name);
}

bool Coach::has_more_to_teach(const Profile& profile) {
  return !std::ranges::all_of(lesson_names, [&](const char* name) { return profile.was_shown(name); });
}

void Coach::recall(Profile& profile) {
  for (const char* const name : lesson_names) profile.set_shown(name, false);
  profile.set_shown(recalled);
}

bool Coach::is_recalled(const Profile& profile) { return profile.was_shown(recalled); }

std::optional<Lesson> Coach::lesson_due(const Session& session, Room room) const {
  const world::State& state = session.current();
  const physics::Runner& runner = state.runner;
  // A key that is down cannot be pressed, and the world would not see it let go while time is held.
  if (state.phase != world::Phase::playing || state.held.has(Key::turn)) return std::nullopt;
  if (room == Room::first && !has_taught(Lesson::run)) return Lesson::run;
  if (turn_refusal(session.room(), state)) return std::nullopt;
  if (is_coming_round_) return Lesson::upright;
  if (since_lesson_ < time_to_try) return std::nullopt;

  if (runner.gravity.x != 0 && runner.grounded) {
    if (!has_taught(Lesson::wall)) return Lesson::wall;
    if (!has_taught(Lesson::upright) && rehearse(session, turns_to_upright(state))) return Lesson::upright;
  }
  if (runner.gravity != physics::down) return std::nullopt;
  if (!runner.grounded) {
    const bool can_dive = room == Room::last && runner.velocity.y > fast_fall && !has_taught(Lesson::air_turn);
    return can_dive && is_worth_turning(session) ? std::optional(Lesson::air_turn) : std::nullopt;
  }
  if (room == Room::first && !has_taught(Lesson::jump) && runner.velocity.x != 0 && !state.held.has(Key::jump))
    return Lesson::jump;
  const bool runs_with_the_pull = runner.velocity.x < 0;
  return !has_taught(Lesson::turn) && runs_with_the_pull && is_worth_turning(session) ? std::optional(Lesson::turn)
                                                                                      : std::nullopt;
}

/// Returns the keys for this tick.
world::Keys Coach::note_move(const world::State& state, world::Keys held) {
  const Lesson lesson = std::exchange(lesson_, std::nullopt).value();
  since_lesson_ = 0;
  is_coming_round_ = lesson == Lesson::upright && turns_to_upright(state) > 1;
  if (!is_coming_round_) profile_.set_shown(saved_name(lesson));
  stale_ = is_a_turn(lesson) ? held : held & world::Keys{Key::turn};
  return is_a_turn(lesson) ? world::Keys{Key::turn} : held.without(stale_);
}

std::optional<world::Keys> Coach::pass(const Session& session, Room room, world::Keys held) {
  const world::State& state = session.current();
  const world::Keys pressed = held.without(std::exchange(was_held_, held));
  const std::pair watched(session.shared_room(), session.cuts());
  const bool is_cut = std::exchange(watched_, watched) != watched;
  if (is_cut || room == Room::none || held.has(Key::retry)) {
    lesson_.reset();
    is_coming_round_ = false;
    stale_ = {};
    if (!is_cut || room == Room::none) return held;
  }
  if (state.runner.gravity == physics::down || has_taught(Lesson::upright)) is_coming_round_ = false;
  stale_ = stale_ & (state.runner.grounded ? held & world::Keys{Key::turn} : held);

  if (!lesson()) lesson_ = lesson_due(session, room);
  if (lesson_) return makes_move(*lesson_, held, pressed) ? std::optional(note_move(state, held)) : std::nullopt;
  since_lesson_ = std::min(since_lesson_ + 1, time_to_try);
  return is_coming_round_ ? world::Keys{} : held.without(stale_);  // As it was rehearsed.
}

}  // namespace qs::game
