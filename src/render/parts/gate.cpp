#include "parts/parts.hpp"
#include "sprites/joined.hpp"

namespace qs::render {
namespace {

constexpr double opening_seconds = 0.5;
constexpr double cloth_share = 0.35;  // Of the opening, before the cloth is gone: it no longer stops anything.
constexpr double lock_rise = 14;      // px
constexpr double lock_spin = 50;      // degrees
constexpr double trace_opacity = 0.4;

constexpr JoinedLook leather{
    .name = "gate",
    .fabric = {.colour = rgb(0x7a4e38), .print = Print::gingham, .print_colour = rgb(0xa8784e), .repeat = 10},
    .radius = 5,
    .inset = 3.6,
    .thread = {.colour = rgb(0xe8cfa6), .width = 1.4}};

}  // namespace

void draw_gates(Frame& frame) {
  const double opened =
      are_gates_open(frame.room, frame.state) ? frame.changes.gate_progress(frame.seconds, opening_seconds) : 0;
  const double cloth = 1 - opened / cloth_share;
  if (cloth > 0) draw_joined(frame, world::Tile::gate, leather, [&](physics::Cell) { return cloth; });

  const Vec2 floor = frame.room.plan().gravity;
  const SpriteOptions options{.degrees = standing_degrees(floor), .outline_width = 0.6, .shadow = Shadow::flat};
  frame.for_each_tile([&](physics::Cell cell, world::Tile tile) {
    if (tile != world::Tile::gate) return;
    const Vec2 at = centre_of(cell);
    if (cloth > 0) frame.decorate(frame.sprites().art("parts/gate_plate", options), at, {.opacity = cloth});
    if (opened == 0) return frame.decorate(frame.sprites().art("parts/gate_lock", options), at);

    const Sprite& open_lock = frame.sprites().art("parts/gate_lock_open", options);
    frame.decorate(open_lock, at, {.opacity = trace_opacity * opened});
    if (opened == 1) return;
    frame.decorate(open_lock, at - floor * (lock_rise * opened),
                   {.opacity = 1 - opened, .degrees = lock_spin * opened, .size = 1 + opened});
  });
}

}  // namespace qs::render
