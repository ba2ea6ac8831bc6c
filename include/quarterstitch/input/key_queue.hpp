#pragma once

#include <chrono>
#include <deque>

#include "quarterstitch/input/action.hpp"

namespace qs::input {

/// A moment on a steady clock, counted from any origin.
using Time = std::chrono::microseconds;

/// Turns presses and releases, which come at any time, into the keys held on each tick.
///
/// A change lands on the tick in which it happened, whenever the frame that runs that tick comes. The world sees only
/// what is held, so a key changes at most once a tick and a second change waits: no tap is lost, however short.
class KeyQueue {
 public:
  explicit KeyQueue(world::Keys held = {}) : held_(held) {}

  void push(const Change& change, Time at);

  /// The keys for the next tick, which ends at `tick_end`. A second control for a key that is held lets go of it for a
  /// tick, so as to press it afresh; but not if it is one of `unbroken`.
  world::Keys take(Time tick_end, world::Keys unbroken = {});

 private:
  struct Edge {
    Time at;
    world::Key key;
    bool down;
    bool is_for_a_press = false;  ///< A release that only makes way for one.
  };

  world::Keys held_;
  std::deque<Edge> edges_;
};

}  // namespace qs::input
