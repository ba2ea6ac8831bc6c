#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include "quarterstitch/physics/feels.hpp"
#include "quarterstitch/physics/runner.hpp"
#include "support/gravities.hpp"

namespace qs::physics {

/// The keys held on a tick, with running given along the floor.
struct Hold {
  int run = 0;
  bool jump = false;
  bool turn = false;
};

struct Flight {
  double height = 0;  ///< px
  double length = 0;  ///< px
  double seconds = 0;
};

/// A runner on an endless floor. Tests describe the scene upright, with the floor's top at y = 0; the rig turns it
/// to the gravity under test, and reads results back upright.
class Rig : public test::UnderEachGravity, public Terrain {
 public:
  Rig() { place(0, 0); }

  bool is_solid(Cell cell) const override {
    const Split upright = split(centre_of(cell), gravity());
    return solid(cell_at({upright.along, upright.fall}));
  }

  /// Puts the runner at rest with its centre at `x` and its feet `above` the floor.
  void place(double x, double above) {
    runner = {};
    runner.gravity = gravity();
    runner.position = join({x, -above - body_size / 2}, gravity());
    runner.grounded = is_flush(*this, runner.position, gravity());
    runner.since_ground = runner.grounded ? 0 : long_ago;
    held_ = {};
  }

  void set_speed(double along, double fall) { runner.velocity = join({along, fall}, runner.gravity); }
  Split speed() const { return split(runner.velocity, runner.gravity); }
  double x() const { return split(runner.position, gravity()).along; }
  double height() const { return -split(runner.position, gravity()).fall - body_size / 2; }

  Outcome tick(Hold hold = {}) {
    const Vec2 next_gravity = hold.turn ? turned(runner.gravity) : runner.gravity;
    const Command command{.stick = {.x = next_gravity == up ? -hold.run : hold.run},
                          .jump_held = hold.jump,
                          .jump_pressed = hold.jump && !held_.jump,
                          .turn_pressed = hold.turn && !held_.turn};
    held_ = hold;
    return move_runner(runner, command, movement, *this, join(push, gravity()));
  }

  void wait(Ticks ticks, Hold hold = {}) {
    for (int i = 0; i < ticks; ++i) tick(hold);
  }

  /// Ticks until `done()`, and returns how many it took.
  Ticks until(const std::function<bool()>& done, Hold hold = {}) {
    Ticks ticks = 0;
    for (; !done() && ticks < to_ticks(20); ++ticks) tick(hold);
    EXPECT_TRUE(done()) << "not within 20 s";
    return ticks;
  }

  Ticks until_landed(Hold hold = {}) {
    return until([this] { return runner.grounded; }, hold);
  }

  /// Jumps, holds jump for `hold_for` ticks, and measures the flight.
  Flight jump(int run = 0, Ticks hold_for = long_ago) {
    Flight flight;
    const double from = x();
    Ticks ticks = 0;
    do {
      tick({.run = run, .jump = ticks++ < hold_for});
      flight.height = std::max(flight.height, height());
    } while (!runner.grounded && ticks < long_ago);
    flight.length = x() - from;
    flight.seconds = to_seconds(ticks);
    tick({.run = run});
    return flight;
  }

  /// The acceleration over one tick, in px/s^2.
  Split acceleration(Hold hold = {}) {
    const Split before = speed();
    tick(hold);
    return {(speed().along - before.along) / tick_seconds, (speed().fall - before.fall) / tick_seconds};
  }

  std::function<bool(Cell)> solid = [](Cell cell) { return cell.row >= 0; };
  Movement movement = parabola().in(Medium::land);
  Split push;  ///< px/s^2
  Runner runner;

 private:
  Hold held_;
};

inline constexpr double exact = 1e-6;

}  // namespace qs::physics
