#include <cmath>

#include "parts/parts.hpp"

namespace qs::render {
namespace {

constexpr double shiver_rate = 75;   // radians a second
constexpr double least_shiver = 1;   // px
constexpr double most_shiver = 2.4;  // px, just before it gives way
constexpr double fall_seconds = 0.45;
constexpr double fall_distance = 110;  // px
constexpr double fall_spin = 38;       // degrees

/// Neighbours are mirrored, so that a row of them does not look stamped out.
SpriteOptions options_of(const Frame& frame, physics::Cell cell) {
  return {.degrees = standing_degrees(frame.room.plan().gravity),
          .mirrored = (cell.column + cell.row) % 2 != 0,
          .outline = 0x22304e,
          .outline_width = 0.8,
          .shadow = Shadow::close};
}

void draw_fraying(Frame& frame, physics::Cell cell, physics::Ticks ticks) {
  const double seconds = physics::to_seconds(ticks);
  const double reach = std::lerp(least_shiver, most_shiver, seconds / frame.room.plan().fray_delay);
  const Vec2 shiver = physics::tangent(frame.state.runner.gravity) * (reach * std::sin(seconds * shiver_rate));
  frame.show(frame.sprites().art("parts/patch_frayed", options_of(frame, cell)), centre_of(cell) + shiver);
}

void draw_gone(const Frame& frame, physics::Cell cell) {
  frame.decorate(frame.sprites().art("parts/patch_trace", {.outline_width = 0, .shadow = Shadow::none}),
                 centre_of(cell));
  const double fallen = frame.changes.progress(cell, frame.seconds, fall_seconds);
  if (fallen == 1) return;
  const SpriteOptions options = options_of(frame, cell);
  frame.decorate(
      frame.sprites().art("parts/patch_frayed", options),
      centre_of(cell) + frame.changes.of(cell)->gravity * (fall_distance * fallen * fallen),
      {.opacity = 1 - fallen, .degrees = (options.mirrored ? -fall_spin : fall_spin) * fallen, .size = 1 - fallen / 3});
}

}  // namespace

void draw_patches(Frame& frame) {
  frame.for_each_tile([&](physics::Cell cell, world::Tile tile) {
    if (tile != world::Tile::patch) return;
    const int index = frame.room.index_at(cell);
    const world::Fuse fuse = frame.state.patches[index];
    if (is_patch_gone(frame.room, frame.state, index)) return draw_gone(frame, cell);
    if (fuse.is_lit()) return draw_fraying(frame, cell, fuse.ticks());
    frame.show(frame.sprites().art("parts/patch", options_of(frame, cell)), centre_of(cell));
  });
}

}  // namespace qs::render
