#pragma once

#include <vector>

#include "quarterstitch/world/part.hpp"

namespace qs::world {

inline constexpr double zipper_speed = 1200;  ///< px/s
inline constexpr int max_zipper_stops = 64;

/// Once open, the zipper runs to its next stop whenever the runner comes near. With no stops it stays where it is.
struct ZipperTrack {
  std::vector<Cell> stops;
  double radius = 5;  ///< tiles, between centres

  friend bool operator==(const ZipperTrack&, const ZipperTrack&) = default;
};

struct ZipperState {
  int stops_reached = 0;
  Ticks running_for = 0;  ///< 0 while it rests.

  friend bool operator==(const ZipperState&, const ZipperState&) = default;
};

/// Every button is collected and every pad pressed.
bool is_zipper_open(const Room& room, const State& state);

/// Where the zipper rests after that many stops.
Cell zipper_rest(const Room& room, int stops_reached);

/// Its centre, in px.
Vec2 zipper_position(const Room& room, const State& state);

/// Whether a box touches the zipper while it is open and at rest.
bool enters_zipper(const Room& room, const State& state, const Box& box);

/// Whether the runner has walked into the zipper on the tick between these states, and found it shut.
bool meets_shut_zipper(const Room& room, const State& before, const State& after);

const Part& zipper_rules();

}  // namespace qs::world
