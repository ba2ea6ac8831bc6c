#include "parts/parts.hpp"
#include "parts/sparkle.hpp"

namespace qs::render {
namespace {

constexpr double taking_seconds = 0.25;

}  // namespace

void draw_spools(Frame& frame) {
  frame.for_each_tile([&](physics::Cell cell, world::Tile tile) {
    if (tile != world::Tile::spool) return;
    const Sprite& spool = frame.sprites().art("parts/spool", {.outline = 0x5a3010});
    if (frame.is_waiting(cell)) return draw_floating(frame, spool, cell);

    const double taken = frame.changes.progress(cell, frame.seconds, taking_seconds);
    if (taken < 1) frame.decorate(spool, centre_of(cell), {.opacity = 1 - taken, .size = 1 + taken / 2});
  });
}

}  // namespace qs::render
