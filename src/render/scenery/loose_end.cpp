#include "scenery/loose_end.hpp"

#include <cmath>
#include <numbers>

namespace qs::render {

void loose_end(Canvas& canvas, Vec2 tack, double angle, double reach, const Thread& thread) {
  constexpr int steps = 32;
  constexpr double shadow_room = 3;       // px
  constexpr double shortest_looped = 60;  // px
  Dice dice(tack);
  const double step = (reach - shadow_room) * dice.between(0.7, 1) / steps;
  const double sway = dice.between(-1, 1) < 0 ? -0.6 : 0.6;
  const double loop =
      reach > shortest_looped && dice.between(0, 1) < 0.7 ? std::copysign(2 * std::numbers::pi, sway) : 0;
  Path tail{tack};
  for (int index = 0; index < steps; ++index) {
    const double along = 1.0 * index / steps;
    const double looped = loop * smoothstep(static_cast<float>(along - 0.2) / 0.55F);
    tail.push_back(tail.back() + heading(angle + sway * std::sin(7 * along) + looped) * step);
  }
  yarn(canvas, tail, thread);
  cross_stitch(canvas, tack, 2.2 * thread.width, thread);
}

}  // namespace qs::render
