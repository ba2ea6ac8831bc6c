#pragma once

#include <optional>
#include <vector>

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::render {

/// When tiles last changed. A state says only that a patch is gone or a gate open; this lets them be seen to go.
class Changes {
 public:
  static constexpr double answer_seconds = 2.6;

  struct Change {
    physics::Cell cell;
    double at = 0;          ///< On the view's clock, in seconds.
    physics::Vec2 gravity;  ///< As it was then.
  };

  /// `now` is when the tick began.
  void on_tick(const world::Room& room, const world::State& before, const world::State& after, world::Events events,
               double now);

  /// A patch, pad, spool, thimble or flower's change within the last second, or null.
  const Change* of(physics::Cell cell) const;

  /// How far that change has come, from 0 to 1, if it takes `duration` seconds. 1 if there was none.
  double progress(physics::Cell cell, double now, double duration) const;

  /// Likewise for the gates' opening.
  double gate_progress(double now, double duration) const;

  /// From 0 for a ghost to 1 for a solid seam, passing between them in `duration` seconds.
  double seam_solidity(const world::Room& room, const world::State& state, physics::Cell cell, double now,
                       double duration) const;

  /// Seconds since the runner last met the zipper shut, while that is still being answered.
  std::optional<double> since_rattle(double now) const;

 private:
  std::vector<Change> recent_;  ///< Oldest first.
  std::optional<double> rattled_at_;
  std::optional<double> gates_opened_at_;
  std::optional<double> seams_changed_at_;
  world::State before_seams_changed_;
};

}  // namespace qs::render
