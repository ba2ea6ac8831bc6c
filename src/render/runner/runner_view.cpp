#include "runner/runner_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "quarterstitch/physics/swing.hpp"
#include "runner/poses.hpp"

namespace qs::render {
namespace {

constexpr Vec2 shadow_offset{3, 4};    // px
constexpr double exit_seconds = 0.3;   // To slip through the zipper.
constexpr double shrink_share = 0.35;  // Of an unravel, before the doll is gone.
constexpr int thread_count = 14;
constexpr double thread_reach = 62;  // px
constexpr std::array<std::uint32_t, 4> thread_colours{0xff8c2c, 0x19b5c9, 0xffecd0, 0x5c62dc};

/// `progress` runs from 0 to 1.
void draw_loose_threads(const Frame& frame, Vec2 at, double progress) {
  const Sprite& thread = frame.workshop().art("parts/loose_thread", {.outline_width = 0.7, .shadow = Shadow::none});
  const double spread = 1 - std::pow(1 - progress, 3);
  for (int index = 0; index < thread_count; ++index) {
    const double share = static_cast<double>(index) / thread_count;
    const double angle = 2 * std::numbers::pi * share;
    const double reach = thread_reach * spread * (index % 2 == 0 ? 1 : 0.62);
    frame.decorate(thread, at + Vec2{std::cos(angle), std::sin(angle)} * reach,
                   {.opacity = 3 * (1 - progress),
                    .degrees = 360 * share + 140 * progress,
                    .tint = thread_colours[index % thread_colours.size()]});
  }
}

}  // namespace

double swing_in(const Frame& frame) {
  const physics::Runner& runner = frame.state.runner;
  // Outside play the runner's timers stand still, so there is nothing between ticks.
  const double seconds =
      frame.state.phase == world::Phase::playing ? frame.seconds_on(runner.since_turn) : physics::swing_seconds;
  return physics::swing_degrees(runner.gravity, seconds);
}

void RunnerView::on_tick(const world::State& before, const world::State& after, world::Events events) {
  if (events.has(world::Event::respawn)) return reset();
  since_clear_ = after.phase == world::Phase::cleared ? since_clear_ + 1 : 0;
  if (after.phase != world::Phase::playing) return;

  const Vec2 gravity = after.runner.gravity;
  const int axis = run_axis(stick_of(after.held), gravity);
  if (axis != 0) faces_back_ = axis < 0;
  stride_ += std::abs(physics::split(after.runner.position - before.runner.position, gravity).along);
}

void RunnerView::reset() {
  faces_back_ = false;
  stride_ = 0;
  since_clear_ = 0;
}

void RunnerView::draw(Frame& frame) const {
  const Vec2 at = lerp(frame.before.runner.position, frame.state.runner.position, frame.blend);
  switch (frame.state.phase) {
    case world::Phase::playing: return draw_doll(frame, at, 1);
    case world::Phase::unravelling: {
      const double progress =
          frame.seconds_on(frame.state.unravelling_for) / physics::to_seconds(world::unravel_duration);
      draw_loose_threads(frame, at, progress);
      return draw_doll(frame, at, 1 - progress / shrink_share);
    }
    case world::Phase::cleared: {
      const double progress = std::min(1.0, frame.seconds_on(since_clear_) / exit_seconds);
      return draw_doll(frame, lerp(at, centre_of(frame.room.zipper()), progress), 1 - progress * progress);
    }
  }
}

void RunnerView::draw_doll(Frame& frame, Vec2 at, double size) const {
  if (size <= 0) return;
  // The sprite is made upright for its floor, lit from the top left; only the rest of a swing turns its pixels.
  Cut cut{.degrees = standing_degrees(frame.state.runner.gravity),
          .mirrored = faces_back_,
          .shadow = Shadow::alone,
          .pose = pose_of(frame.state.runner, stride_, frame.seconds)};
  const Placing placing{.degrees = swing_in(frame) - cut.degrees, .size = size};
  frame.decorate(frame.workshop().art(doll_, cut), at + shadow_offset * size, placing);
  cut.shadow = Shadow::none;
  frame.show(frame.workshop().art(doll_, cut), at, placing);
}

}  // namespace qs::render
