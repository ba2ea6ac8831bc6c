#include "quarterstitch/input/key_queue.hpp"

namespace qs::input {

void KeyQueue::push(const Change& change, Time at) {
  for (const world::Key key : world::all_keys) {
    const bool is_pressed = change.pressed.has(action_for(key));
    if (change.released.has(action_for(key))) edges_.push_back({at, key, false, is_pressed});
    if (is_pressed) edges_.push_back({at, key, true});
  }
}

world::Keys KeyQueue::take(Time tick_end, world::Keys unbroken) {
  world::Keys changed;
  for (; !edges_.empty() && edges_.front().at < tick_end; edges_.pop_front()) {
    const Edge& edge = edges_.front();
    if (held_.has(edge.key) == edge.down || (edge.is_for_a_press && unbroken.has(edge.key))) continue;
    if (changed.has(edge.key)) break;
    changed.add(edge.key);
    held_.set(edge.key, edge.down);
  }
  return held_;
}

}  // namespace qs::input
