#include <numbers>

#include "parts/parts.hpp"
#include "quarterstitch/render/paint.hpp"
#include "sprites/ring.hpp"

namespace qs::render {
namespace {

constexpr double dot_spacing = 13.5;  // px
constexpr double moth_reach = 40;     // px from its centre, with its shadow
constexpr double flaps_a_second = 4;
constexpr int flap_poses = 6;
constexpr double folded_span = 0.7;  // Of the spread wings. It still covers the square that hurts.
constexpr physics::Ticks warning = physics::to_ticks(0.2);
constexpr double waking_shiver = 1.5;      // px
constexpr double waking_shiver_rate = 70;  // radians a second
constexpr double timer_radius = 19;        // px: moths in a curtain are a tile apart.

constexpr double idle_path_opacity = 0.35;
constexpr std::uint32_t sleepy_outline = 0x5c4c70;

void draw_path(const Frame& frame, const world::Moth& moth) {
  if (moth.from == moth.to) return;
  const SpriteOptions sewn{.outline_width = 0, .shadow = Shadow::flat};
  const Sprite& dot = frame.sprites().art("parts/moth_dot", sewn);
  const Sprite& cross = frame.sprites().art("parts/moth_cross", sewn);
  const Placing placing{.opacity = frame.state.moths.is_still() ? idle_path_opacity : 1};
  const Box view = frame.view(dot_spacing);
  const int gaps = floor_to_int(length(centre_of(moth.to) - centre_of(moth.from)) / dot_spacing + 0.5);
  for (int index = 0; index <= gaps; ++index) {
    const Vec2 at = lerp(centre_of(moth.from), centre_of(moth.to), 1.0 * index / gaps);
    if (contains(view, at)) frame.decorate(index == 0 || index == gaps ? cross : dot, at, placing);
  }
}

void draw_flying(Frame& frame, Vec2 at, double flaps) {
  const double spread = std::round((1 + std::cos(2 * std::numbers::pi * flaps)) / 2 * flap_poses) / flap_poses;
  SpriteOptions options{.degrees = standing_degrees(frame.room.plan().gravity)};
  for (const std::string_view wings : {"hind", "fore", "spots"}) {
    options.pose.push_back({.piece = wings, .height = std::lerp(folded_span, 1, spread)});
  }
  frame.show(frame.sprites().art("parts/moth", options), at);
}

/// It snores, and then shivers and bristles just before it wakes.
void draw_stilled(Frame& frame, Vec2 at) {
  const Vec2 floor = frame.room.plan().gravity;
  const SpriteOptions options{.degrees = standing_degrees(floor), .outline = sleepy_outline, .shadow = Shadow::close};
  const Sprite& sleeper = frame.sprites().art("parts/moth_still", options);
  if (frame.state.moths.since_stilled < world::moth_stillness - warning) {
    frame.show(sleeper, at);
    frame.decorate(frame.sprites().art("parts/moth_snore", options), at + physics::join({20, -17}, floor));
    return;
  }
  const double shiver = frame.look().shake ? waking_shiver * std::sin(frame.seconds * waking_shiver_rate) : 0;
  frame.show(sleeper, at + physics::tangent(floor) * shiver);
  frame.decorate(
      frame.sprites().art("parts/moth_alarm", {.degrees = options.degrees, .outline_width = 0, .shadow = Shadow::flat}),
      at);
}

}  // namespace

void draw_moth_paths(Frame& frame) {
  for (const world::Moth& moth : frame.room.plan().moths) draw_path(frame, moth);
}

void draw_moths(Frame& frame) {
  for (const world::Moth& moth : frame.room.plan().moths) {
    const Vec2 at =
        lerp(moth_position(moth, frame.before.moths.flown), moth_position(moth, frame.state.moths.flown), frame.blend);
    if (!contains(frame.view(moth_reach), at)) continue;
    if (frame.state.moths.is_still()) {
      draw_stilled(frame, at);
      const double time_left = 1 - 1.0 * frame.state.moths.since_stilled / world::moth_stillness;
      frame.decorate(ring(frame.sprites(), timer_radius, ring_orange, time_left), at);
    } else {
      draw_flying(frame, at, frame.seconds * flaps_a_second + moth.phase);
    }
  }
}

}  // namespace qs::render
