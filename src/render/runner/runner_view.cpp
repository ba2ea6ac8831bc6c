#include "runner/runner_view.hpp"

#include "parts/zipper.hpp"
#include "quarterstitch/physics/swing.hpp"
#include "runner/motion.hpp"
#include "runner/unravelling.hpp"

namespace qs::render {
namespace {

using world::Phase;

constexpr double thread_height = 5;  // px below the runner's centre

constexpr double unravel_seconds = physics::to_seconds(world::unravel_duration);

constexpr double exit_seconds = 0.36;  // To be pulled through the zipper.
constexpr double exit_hop = 20;        // px
constexpr double exit_spin = 300;      // degrees

double swing_of(const Frame& frame, const world::State& state) {
  // Outside play the runner's timers stand still, so there is nothing between ticks.
  const double seconds =
      state.phase == Phase::playing ? frame.seconds_on(state.runner.since_turn) : physics::swing_seconds;
  return physics::swing_degrees(state.runner.gravity, seconds);
}

/// The doll hops for joy, and is whisked away into a point. `progress` runs from 0 to 1.
Figure pulled_in(Figure figure, Vec2 mouth, double progress) {
  const double gone = progress * progress * progress;
  figure.at = lerp(figure.at, mouth, ease_out(progress)) - figure.gravity * (exit_hop * arc(progress));
  figure.degrees = (figure.faces_back ? -exit_spin : exit_spin) * gone;
  figure.size = 1 - gone;
  return figure;
}

}  // namespace

double swing_in(const Frame& frame) { return swing_of(frame, frame.state); }

void RunnerView::on_tick(const world::State& before, const world::State& after, world::Events events) {
  if (events.has(world::Event::respawn) || after.clock < before.clock) reset();
  since_respawn_ = events.has(world::Event::respawn) ? 0 : std::min(since_respawn_ + 1, physics::long_ago);
  since_clear_ = events.has(world::Event::clear) ? 0 : std::min(since_clear_ + 1, physics::long_ago);
  trail_.on_tick(after.runner.position + after.runner.gravity * thread_height);
  cue_.on_tick(events);
  reactions_.on_tick(before, events);
  if (before.phase == Phase::playing) gait_.on_tick(before, after, events);
}

void RunnerView::on_rewind(const world::State& later, const world::State& earlier) {
  if (later.phase != earlier.phase && earlier.phase == Phase::unravelling) reset();
  since_respawn_ = since_clear_ = physics::long_ago;
  trail_.on_tick(earlier.runner.position + earlier.runner.gravity * thread_height);
  cue_.on_tick({});
  reactions_ = {};
  // The gait is told of the tick as it was played, so the doll faces as it did and seems to run backwards.
  if (earlier.phase == Phase::playing && earlier.clock < later.clock) gait_.on_tick(earlier, later, {});
}

void RunnerView::draw(Frame& frame, double opacity) const {
  const world::State& state = frame.state;
  if (is_in_motion(frame)) sew_doll_ahead(frame, state.runner.gravity);
  Figure figure = figure_of(frame, frame.before, state);
  figure.opacity = opacity;
  Vec2 exit;
  double thread_opacity = 1;
  if (state.phase == Phase::cleared) {
    exit = draw_zipper_closing(frame, frame.seconds_on(since_clear_));
    thread_opacity -= frame.seconds_on(since_clear_) / exit_seconds;
  } else if (state.phase == Phase::unravelling) {
    const double seconds = frame.seconds_on(state.unravelling_for);
    const physics::Cell home = state.bank.flower ? frame.room.flowers()[*state.bank.flower] : frame.room.start();
    const Vec2 floor = state.bank.flower ? frame.floor_of(home) : frame.room.plan().gravity;
    draw_winding(frame, centre_of(home), floor, seconds - unravel_seconds, 1);
    thread_opacity -= seconds / unravel_seconds;
  }
  trail_.draw(frame, figure.at + figure.gravity * thread_height, thread_opacity);
  draw_figure(frame, state, figure, exit);
  if (state.phase != Phase::playing) return;
  reactions_.draw(frame, figure.at);
  cue_.draw(frame, figure.at, swing_in(frame));
}

void RunnerView::draw_other(Frame& frame, const world::State& before, const world::State& state, double opacity) const {
  Figure figure = figure_of(frame, before.phase == state.phase ? before : state, state);
  figure.opacity = opacity;
  draw_figure(frame, state, figure, zipper_position(frame.room, state));
}

Figure RunnerView::figure_of(const Frame& frame, const world::State& before, const world::State& state) const {
  const physics::Runner& runner = state.runner;
  Figure figure{.at = lerp(before.runner.position, runner.position, frame.blend),
                .gravity = runner.gravity,
                .faces_back = gait_.faces_back(),
                .degrees = swing_of(frame, state) - standing_degrees(runner.gravity)};
  if (dancing_for_) {
    figure.pose = dance_pose(*dancing_for_);
  } else if (state.phase == Phase::playing) {
    const bool in_water =
        weather_at(frame.room.plan().zones, runner.position, state.age).medium == physics::Medium::water;
    figure.pose = reactions_.pose(gait_.act(runner, in_water)).value_or(gait_.pose(runner, in_water));
    figure.stretch = gait_.stretch(runner);
  } else {
    figure.pose = pose_of(state.phase == Phase::cleared ? Act::cheering : Act::startled);
  }
  return figure;
}

void RunnerView::draw_figure(Frame& frame, const world::State& state, const Figure& figure, Vec2 exit) const {
  const double back_for = frame.seconds_on(since_respawn_);
  if (state.phase == Phase::unravelling) {
    draw_burst(frame, figure, frame.seconds_on(state.unravelling_for) / unravel_seconds);
  } else if (state.phase == Phase::cleared) {
    draw_doll(frame, pulled_in(figure, exit, share_of(frame.seconds_on(since_clear_), exit_seconds)));
  } else if (back_for < knit_seconds) {
    draw_winding(frame, figure.at, figure.gravity, back_for, figure.opacity);
    draw_knitting(frame, figure, back_for);
  } else {
    draw_doll(frame, figure);
  }
}

}  // namespace qs::render
