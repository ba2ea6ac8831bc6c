#pragma once

#include <optional>

#include "runner/doll.hpp"
#include "runner/gait.hpp"
#include "runner/reactions.hpp"
#include "runner/trail.hpp"
#include "runner/turn_cue.hpp"

namespace qs::render {

inline constexpr double ghost_opacity = 0.45;
inline constexpr double guide_opacity = 0.6;  // Of a ghost that is there to be watched.

/// The drawn runner, and the little about it that the simulation has no use for.
class RunnerView {
 public:
  void on_tick(const world::State& before, const world::State& after, world::Events events);
  void on_rewind(const world::State& later, const world::State& earlier);
  void reset() { *this = {}; }

  /// As `RoomView::set_dance`.
  void set_dance(std::optional<double> seconds) { dancing_for_ = seconds; }

  /// The frame's own runner, with its thread and its cues.
  void draw(Frame& frame, double opacity) const;

  /// Another runner in the same room, whose ticks this view has been given: a translucent doll and no more.
  void draw_other(Frame& frame, const world::State& before, const world::State& state, double opacity) const;

 private:
  Figure figure_of(const Frame& frame, const world::State& before, const world::State& state) const;
  void draw_figure(Frame& frame, const world::State& state, const Figure& figure, Vec2 exit) const;

  Gait gait_;
  Trail trail_;
  TurnCue cue_;
  Reactions reactions_;
  std::optional<double> dancing_for_;
  physics::Ticks since_respawn_ = physics::long_ago;
  physics::Ticks since_clear_ = physics::long_ago;
};

/// The runner's tilt in this frame, in degrees clockwise. The dial shares it.
double swing_in(const Frame& frame);

}  // namespace qs::render
