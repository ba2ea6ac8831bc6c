#include "quarterstitch/world/parts/moth.hpp"

#include <algorithm>

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/sine.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

Vec2 moth_position(const Moth& moth, Ticks flown) {
  const double cycles = physics::to_seconds(flown) / moth.period + moth.phase;
  const double share = (1 + sine_of_cycles(cycles - 0.25)) / 2;
  const Vec2 offset = (centre_of(moth.to) - centre_of(moth.from)) * share;
  return centre_of(moth.from) + Vec2{physics::quantised(offset.x), physics::quantised(offset.y)};
}

void advance_moths(State& state, Events& events) {
  constexpr Ticks ready = moth_stillness + moth_recovery;
  MothClock& clock = state.moths;
  clock.since_stilled = std::min(clock.since_stilled + 1, ready);
  if (events.has(Event::turn) && clock.since_stilled == ready) {
    clock.since_stilled = 0;
    events.add(Event::moth_still);
  }
  if (!clock.is_still()) ++clock.flown;
}

bool moth_hurts(const Room& room, const State& state, const Box& box) {
  if (state.moths.is_still()) return false;
  return std::any_of(room.plan().moths.begin(), room.plan().moths.end(), [&](const Moth& moth) {
    const Box beat{box_of(Cell{std::min(moth.from.column, moth.to.column), std::min(moth.from.row, moth.to.row)}).min,
                   box_of(Cell{std::max(moth.from.column, moth.to.column), std::max(moth.from.row, moth.to.row)}).max};
    return overlaps(box, beat) && overlaps(box, square(moth_position(moth, state.moths.flown), moth_size));
  });
}

}  // namespace qs::world
