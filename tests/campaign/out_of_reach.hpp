#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "quarterstitch/physics/runner.hpp"
#include "world/rotation.hpp"

namespace qs::test {

/// How far a jump can lift the runner: the fastest launch in any of the room's media, against the lightest gravity.
/// There is no such bound with strokes in water, a push upward, or weights to stand on.
inline double highest_rise(const world::Plan& upright) {
  constexpr double unbounded = std::numeric_limits<double>::infinity();
  std::vector<physics::Medium> media{physics::Medium::land};
  for (const world::Zone& zone : upright.zones) {
    if (zone.push.y - std::abs(zone.gust.y) < 0) return unbounded;
    media.push_back(world::weather_at({&zone, 1}, centre_of(box_of(zone.area)), 0).medium);
  }
  double speed = 0;
  double gravity = unbounded;
  for (const physics::Medium medium : media) {
    if (upright.feel.in(medium).swims) return unbounded;
    for (const physics::Jump& jump : upright.feel.in(medium).jumps) {
      speed = std::max(speed, jump.speed);
      gravity = std::min({gravity, jump.rise_gravity, jump.fall_gravity});
    }
  }
  return cells_with(upright, {world::Tile::weight}).empty()
             ? speed * speed / (2 * gravity) + physics::runner_forgiveness.ledge
             : unbounded;
}

/// For each cell, the least y that the runner's centre could go on to from there, if it could also glide any way but up
/// and nothing were sharp. Infinite where it cannot be at all.
inline world::Grid<double> tops_of_flight(const world::Plan& upright, double rise) {
  using world::Tile;
  constexpr world::Flags<Tile> floors{Tile::cloth, Tile::upright_seam, Tile::patch, Tile::gate};
  world::Grid<double> tops(upright.tiles.columns(), upright.tiles.rows(), std::numeric_limits<double>::infinity());
  const world::Cell start = cells_with(upright, {Tile::start}).at(0);
  std::vector<std::pair<world::Cell, double>> waiting{{start, centre_of(start).y}};
  while (!waiting.empty()) {
    const world::Cell cell = waiting.back().first;
    double top = waiting.back().second;
    waiting.pop_back();
    const double bottom = box_of(cell).max.y;
    if (upright.tiles.at_or(cell, Tile::cloth) == Tile::cloth || top > bottom) continue;
    for (const int side : {-1, 0, 1}) {  // It can stand on the very edge of a floor, but not on one under a wall.
      const auto tile = [&](int down) { return upright.tiles.at_or({cell.column + side, cell.row + down}, Tile::air); };
      if (floors.has(tile(1)) && tile(0) != Tile::cloth) top = std::min(top, bottom - physics::body_size / 2 - rise);
    }
    if (top >= tops[cell]) continue;
    tops[cell] = top;
    for (const world::Vec2 way : physics::directions) waiting.emplace_back(neighbour(cell, way), top);
  }
  return tops;
}

/// A proof that a room needs a turn: without one, a button or the zipper is higher than the runner can ever get.
inline bool has_something_out_of_reach(world::Plan plan) {
  using world::Tile;
  while (plan.gravity != physics::down) plan = rotated(plan);
  bool has_way_out = false;
  plan.tiles.for_each([&](world::Cell cell, Tile tile) {
    const bool is_on_edge = cell.column == 0 || cell.row == 0 || cell.column + 1 == plan.tiles.columns();
    has_way_out = has_way_out || (is_on_edge && tile != Tile::cloth);
  });
  if (has_way_out) return false;  // It might go round the outside.

  const world::Grid<double> tops = tops_of_flight(plan, highest_rise(plan));
  const auto is_touched = [&](world::Cell item) {
    bool touched = false;
    for_each_cell(square(centre_of(item), 3 * physics::tile_size), [&](world::Cell near) {
      touched = touched || (tops.contains(near) && tops[near] - physics::body_size / 2 < box_of(item).max.y);
    });
    return touched;
  };
  const bool has_zipper =
      is_touched(cells_with(plan, {Tile::zipper}).at(0)) || std::ranges::any_of(plan.track.stops, is_touched);
  return !has_zipper || !std::ranges::all_of(cells_with(plan, {Tile::button}), is_touched);
}

}  // namespace qs::test
