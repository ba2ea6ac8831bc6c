#include "bypass.hpp"

#include <algorithm>

#include "quarterstitch/world/replay.hpp"

namespace qs::review {

namespace {

using world::Cell;
using world::State;

// In tiles. To pass this near to something sharp, or this far over needles, is to meet them.
constexpr int wide_berth = 2;
constexpr int over_needles = 7;

/// The cells in which the runner meets a piece. Cloth shields those beyond it.
world::Grid<std::uint8_t> surroundings_of(const world::Room& room, const world::Piece& piece) {
  world::Grid<std::uint8_t> near(room.columns(), room.rows());
  const auto enter = [&](Cell cell) {
    const bool is_open = near.contains(cell) && room.tile(cell) != world::Tile::cloth;
    if (is_open) near[cell] = 1;
    return is_open;
  };
  for (const world::Area& area : piece.areas) for_each_cell(box_of(area), enter);
  for (int ring = 0; piece.is_sharp && ring < wide_berth; ++ring) {
    world::Grid(near).for_each([&](Cell cell, std::uint8_t is_near) {
      if (is_near == 0) return;
      for (const world::Vec2 direction : physics::directions) enter(neighbour(cell, direction));
    });
  }
  for (const world::Area& area : piece.areas) {
    for_each_cell(box_of(area), [&](Cell cell) {
      for (int out = 0; out < over_needles && enter(cell); ++out) cell = neighbour(cell, piece.points);
    });
  }
  return near;
}

}  // namespace

bool plays_alike(const world::Room& one, const world::Room& other, const world::Route& route, world::Ticks until) {
  State here = begin(one);
  State there = begin(other);
  for (auto next = route.begin(); here.clock < until && here.phase == world::Phase::playing;) {
    const world::Keys keys = next != route.end() && next->tick <= here.clock ? next++->keys : here.held;
    const bool banks = step(one, here, keys).has(world::Event::bank);
    const bool banks_there = step(other, there, keys).has(world::Event::bank);
    if (banks != banks_there || here.phase != there.phase || here.runner.position != there.runner.position)
      return false;
  }
  return true;
}

std::optional<world::Route> way_round(const solver::Seeker& seeker, const world::Room& bare,
                                      const world::PlannedPiece& piece, const Rating& rating,
                                      std::uint64_t max_states) {
  const world::Room& room = seeker.room();
  const world::Grid<std::uint8_t> near = surroundings_of(room, piece);
  const auto meets = [&](const State& state) {
    bool met = false;
    const double touching = physics::body_size + 2 * physics::least_length;
    for_each_cell(physics::square(state.runner.position, touching),
                  [&](Cell cell) { met = met || near.at_or(cell, 0) != 0; });
    return met;
  };
  const auto goes_round = [&](const solver::Way& way) {
    bool met = false;
    replay(room, way.route, way.end.clock, [&](const State& state, world::Events) { met = met || meets(state); });
    return !met && plays_alike(room, bare, way.route, way.end.clock);
  };
  if (const auto known = std::ranges::find_if(rating.ways, goes_round); known != rating.ways.end()) return known->route;
  const std::optional<solver::Way> found = seeker.seek({.from = begin(room), .max_states = max_states, .shuns = meets});
  if (!found || !goes_round(*found)) return std::nullopt;
  return lasting_until(found->route, found->end.clock);
}

}  // namespace qs::review
