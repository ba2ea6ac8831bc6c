#include <cmath>
#include <numbers>

#include "parts/parts.hpp"
#include "parts/sparkle.hpp"

namespace qs::render {
namespace {

constexpr double bloom_height = 62;  // px in bloom: more than its cell, so it shrinks under a low ceiling.
constexpr double head_height = 44;   // px
constexpr double bloom_seconds = 0.35;
constexpr double bloom_swell = 0.28;
constexpr double twinkle_rate = 3;  // radians a second

/// A bud until it is touched. After that it sleeps, unless it is the one that the runner will come back to.
const char* art_of(const world::Bank& bank, int index) {
  if (bank.flower == index) return "parts/flower_awake";
  return bank.is_in_bloom(index) ? "parts/flower_asleep" : "parts/flower_bud";
}

}  // namespace

void draw_flowers(Frame& frame) {
  const world::Room& room = frame.room;
  frame.for_each_tile([&](physics::Cell cell, world::Tile tile) {
    if (tile != world::Tile::flower) return;
    const int index = room.index_at(cell);
    const Vec2 floor = frame.floor_of(cell);
    const Vec2 foot = centre_of(cell) + floor * (physics::tile_size / 2);
    const double size =
        room.tile(neighbour(cell, -floor)) == world::Tile::cloth ? physics::tile_size / bloom_height : 1;
    const SpriteOptions options{
        .degrees = standing_degrees(floor), .size = size, .outline_width = 0.9, .shadow = Shadow::close};

    const double bloomed = frame.changes.progress(cell, frame.seconds, bloom_seconds);
    const double swell = bloomed < 1 ? bloom_swell * std::sin(bloomed * std::numbers::pi) : 0;
    frame.show(frame.sprites().art(art_of(frame.state.bank, index), options), foot, {.size = 1 + swell});
    if (frame.state.bank.flower == index) {
      draw_sparkles(frame, foot - floor * (head_height * size), frame.seconds * twinkle_rate);
    }
  });
}

}  // namespace qs::render
