#pragma once

#include <vector>

#include "quarterstitch/world/part.hpp"
#include "quarterstitch/world/tile.hpp"

// Buttons, spools and pads: what is won once, lost by unravelling, and kept by a flower.
namespace qs::world {

struct Pickup {
  Cell cell;
  Tile tile = Tile::button;
};

enum class PickupState : std::uint8_t { waiting, taken, banked };

/// How many of each are taken or banked.
struct Haul {
  int buttons = 0;
  int spools = 0;
  int pads = 0;

  int total() const { return buttons + spools + pads; }
  friend bool operator==(const Haul&, const Haul&) = default;
};

constexpr bool is_pickup(Tile tile) { return tile == Tile::button || tile == Tile::spool || tile == Tile::pad; }

/// Takes the pickup in a cell, unless it is already taken.
void take_pickup(const Room& room, State& state, Cell cell, Events& events);

/// Takes the buttons, spools and thimble that a box touches.
void collect(const Room& room, State& state, const Box& box, Events& events);

/// Gates are solid until every pad is pressed.
bool are_gates_open(const Room& room, const State& state);

}  // namespace qs::world
