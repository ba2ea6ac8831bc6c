#pragma once

#include <optional>

#include "quarterstitch/world/step.hpp"
#include "rotation.hpp"
#include "support/gravities.hpp"
#include "support/rooms.hpp"

namespace qs::world {

/// Steps with left and right read along the floor that the tick ends with, so that one script suits any rotation.
inline Events step_along_floor(const Room& room, State& state, Keys keys) {
  State trial = state;
  step(room, trial, keys);
  return step(room, state, on_screen(keys, trial.runner.gravity));
}

/// A room that tests describe upright. It is played rotated to the gravity under test, and read back upright.
class Scene : public test::UnderEachGravity {
 public:
  void open(Plan plan) {
    upright_rows_ = plan.tiles.rows();
    upright_columns_ = plan.tiles.columns();
    for (int i = 0; i < physics::direction_index(gravity()); ++i) plan = rotated(plan);
    room_.emplace(std::move(plan));
    state = begin(room());
  }

  void open(std::initializer_list<std::string> rows) { open(test::plan_of(rows)); }

  const Room& room() const { return room_.value(); }

  Vec2 upright(Vec2 point) const { return upright_vector(point - room().bounds().max * 0.5) + upright_centre(); }
  static Vec2 upright_vector(Vec2 v) { return {dot(v, tangent(gravity())), dot(v, gravity())}; }

  Vec2 position() const { return upright(state.runner.position); }
  Vec2 velocity() const { return upright_vector(state.runner.velocity); }

  /// Puts the runner at rest, centred on an upright point.
  void place(Vec2 point) {
    const Vec2 offset = point - upright_centre();
    state.runner.position = room().bounds().max * 0.5 + physics::join({offset.x, offset.y}, gravity());
    state.runner.velocity = {};
    state.runner.grounded = false;
  }

  /// Everything that happened in that many ticks.
  Events hold(Keys keys, Ticks ticks = 1) {
    Events events;
    for (int i = 0; i < ticks; ++i) events = events | step_along_floor(room(), state, keys);
    return events;
  }

  Events wait(Ticks ticks = 1) { return hold({}, ticks); }

  /// What happens on the tick after the runner is put somewhere.
  Events touch(Vec2 point) {
    place(point);
    return wait();
  }

  /// How many ticks pass until an event, its own included.
  Ticks until(Event event, Keys keys = {}) {
    for (Ticks ticks = 1; ticks <= physics::to_ticks(20); ++ticks) {
      if (hold(keys).has(event)) return ticks;
    }
    ADD_FAILURE() << "no " << name_of(event) << " within 20 s";
    return 0;
  }

  /// Waits out the cooldown and turns.
  Events turn() {
    wait(physics::turn_cooldown);
    return hold({Key::turn});
  }

  /// Retries, and waits to be back.
  void retry() {
    hold({Key::retry});
    until(Event::respawn);
  }

  State state;

 private:
  Vec2 upright_centre() const { return Vec2{1.0 * upright_columns_, 1.0 * upright_rows_} * (physics::tile_size / 2); }

  std::optional<Room> room_;
  int upright_columns_ = 0;
  int upright_rows_ = 0;
};

}  // namespace qs::world
