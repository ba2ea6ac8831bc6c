#pragma once

#include <chrono>

#include "quarterstitch/solver/solve.hpp"
#include "quarterstitch/world/step.hpp"

namespace qs::solver {

/// Thrown from the middle of a play, which may be an hour long.
struct OutOfTime {};

/// The limits, the goal and the progress report, shared by every search that one `solve` makes.
class Budget {
 public:
  /// One that is never spent.
  explicit Budget(bool wants_thimble = false) : wants_thimble_(wants_thimble) {}
  explicit Budget(const Options& options)
      : time_limit_(options.time_limit),
        max_states_(options.max_states),
        on_progress_(options.on_progress),
        wants_thimble_(options.thimble) {}

  bool wants_thimble() const { return wants_thimble_; }

  /// Reads the clock and reports progress. Once spent, it stays spent.
  bool is_spent() {
    progress.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    spent_ = spent_ || progress.seconds >= time_limit_ || (on_progress_ && !on_progress_(progress));
    return spent_;
  }

  /// That ends searches, but not the tidying of what they found.
  bool is_out_of_states() const { return progress.states >= max_states_; }

  /// Plays one tick. It reads the clock now and then, and throws `OutOfTime` once it is spent. To reach the zipper
  /// without a thimble that is wanted counts as unravelling.
  world::Events play_tick(const world::Room& room, world::State& state, world::Keys keys) {
    if (--ticks_to_reading_ <= 0) {
      ticks_to_reading_ = ticks_between_readings;
      if (is_spent()) throw OutOfTime{};
    }
    const world::Events events = step(room, state, keys);
    if (wants_thimble_ && state.phase == world::Phase::cleared && !state.has_thimble())
      state.phase = world::Phase::unravelling;
    return events;
  }

  /// Lets a route of ordinary length be replayed, even one that was found at the last moment.
  void allow_a_replay() { ticks_to_reading_ = physics::to_ticks(120); }

  Progress progress;

 private:
  static constexpr int ticks_between_readings = 4096;

  double time_limit_ = no_time_limit;
  std::uint64_t max_states_ = unbounded;
  std::function<bool(const Progress&)> on_progress_;
  bool wants_thimble_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  int ticks_to_reading_ = ticks_between_readings;
  bool spent_ = false;
};

}  // namespace qs::solver
