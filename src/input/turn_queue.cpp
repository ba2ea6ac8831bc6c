#include "quarterstitch/input/turn_queue.hpp"

#include <utility>

namespace qs::input {

world::Keys TurnQueue::pass(world::Keys held, Moment moment) {
  using world::Key;
  const bool is_pressed = !std::exchange(was_held_, held.has(Key::turn)) && held.has(Key::turn);
  if (moment == Moment::too_soon) {
    is_waiting_ = is_waiting_ || is_pressed;
    if (is_waiting_) held.remove(Key::turn);
  } else if (std::exchange(is_waiting_, false) && moment == Moment::open) {
    held.add(Key::turn);
  }
  return held;
}

}  // namespace qs::input
