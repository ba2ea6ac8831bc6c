#include "parts.hpp"
#include "quarterstitch/render/theme.hpp"
#include "sparkle.hpp"

namespace qs::render {

void draw_thimble(Frame& frame) {
  constexpr double seconds_to_take = 0.4;
  constexpr double rise = 36;  // px
  const std::optional<physics::Cell> cell = frame.room.thimble();
  if (!cell) return;
  const Sprite& thimble = frame.sprites().art("parts/thimble", {.outline = thimble_rim});
  if (!frame.state.has_thimble()) return draw_floating(frame, thimble, *cell);
  const double taken = frame.changes.progress(*cell, frame.seconds, seconds_to_take);
  const Vec2 place = centre_of(*cell) - frame.state.runner.gravity * (rise * taken);
  if (taken < 1) frame.decorate(thimble, place, {.opacity = 1 - taken * taken, .size = 1 + taken / 2});
}

}  // namespace qs::render
