#pragma once

#include <optional>
#include <vector>

#include "quarterstitch/world/parts/pickups.hpp"

namespace qs::world {

/// What survives unravelling.
struct Bank {
  std::optional<int> flower;  ///< Where the runner comes back: a place in `Room::flowers()`, or the start.
  Haul haul;
  int turns_left = 0;
  std::vector<int> brought;  ///< For each flower, `Haul::total()` when it last banked; -1 if it never has.

  bool is_in_bloom(int index) const { return brought[index] >= 0; }
  friend bool operator==(const Bank&, const Bank&) = default;
};

/// Banks at the nearest flower that the runner touches, if it is the first touch or there is something new to bank.
/// Any touch keeps a thimble, which does not count as something new.
void touch_flowers(const Room& room, State& state, Events& events);

/// Takes back every pickup and turn that is not banked.
void restore_bank(State& state);

}  // namespace qs::world
