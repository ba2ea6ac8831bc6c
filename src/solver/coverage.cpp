#include "coverage.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace qs::solver {

using world::Cell;
using world::PickupState;
using world::Tile;

Coverage::Coverage(const world::Room& room, const world::State& from)
    : room_(room),
      by_runner_(room.columns(), room.rows()),
      by_weights_(by_runner_),
      ever_taken_(room.pickups().size()),
      furthest_(from) {
  note({}, from);
}

void Coverage::visit(Visits& visits, world::Vec2 point) const {
  const Cell cell = cell_at(point);
  if (visits.contains(cell)) visits[cell] = 1;
}

void Coverage::note(const world::State& before, const world::State& state) {
  visit(by_runner_, state.runner.position);
  for (const world::LooseBody& body : state.bodies) {
    if (body.is_weight) visit(by_weights_, body.position);
  }
  most_stops_ = std::max(most_stops_, state.zipper.stops_reached);
  has_held_thimble_ = has_held_thimble_ || state.has_thimble();
  if (state.haul == before.haul) return;

  for (std::size_t i = 0; i < state.pickups.size(); ++i) {
    if (state.pickups[i] != PickupState::waiting) ever_taken_[i] = true;
  }
  if (state.haul.buttons + state.haul.pads > furthest_.haul.buttons + furthest_.haul.pads) furthest_ = state;
  most_buttons_ = std::max(most_buttons_, state.haul.buttons);
  most_pads_ = std::max(most_pads_, state.haul.pads);
}

/// In tiles, round cloth, and round gates that never opened.
world::Grid<int> Coverage::distances_from(const Visits& visits) const {
  constexpr int far = std::numeric_limits<int>::max();
  world::Grid<int> distances(room_.columns(), room_.rows(), far);
  std::vector<Cell> reached;
  const auto reach = [&](Cell cell, int distance) {
    const Tile tile = room_.tile(cell);
    const bool is_shut = tile == Tile::cloth || (tile == Tile::gate && most_pads_ < room_.pad_count());
    if (is_shut || distances.at_or(cell, 0) != far) return;
    distances[cell] = distance;
    reached.push_back(cell);
  };
  visits.for_each([&](Cell cell, std::uint8_t visited) {
    if (visited != 0) reach(cell, 0);
  });
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Cell cell = reached[next];
    for (const world::Vec2 direction : physics::directions) reach(neighbour(cell, direction), distances[cell] + 1);
  }
  return distances;
}

std::optional<Missed> Coverage::nearest(const std::vector<bool>& taken, const Visits& runner,
                                        const Visits& weights) const {
  const world::Grid<int> from_runner = distances_from(runner);
  const world::Grid<int> from_weights = distances_from(weights);
  const auto remoteness = [&](const world::Pickup& pickup) {
    const auto [cell, tile] = pickup;
    const int from_start = std::abs(cell.column - room_.start().column) + std::abs(cell.row - room_.start().row);
    return std::pair((tile == Tile::pad ? from_weights : from_runner)[cell], from_start);
  };
  const world::Pickup* best = nullptr;
  for (std::size_t i = 0; i < taken.size(); ++i) {
    const world::Pickup& pickup = room_.pickups()[i];
    if (taken[i] || pickup.tile == Tile::spool) continue;
    if (best == nullptr || remoteness(pickup) < remoteness(*best)) best = &pickup;
  }
  return best != nullptr ? std::optional(Missed{best->cell, best->tile}) : std::nullopt;
}

Result Coverage::failure(Verdict verdict) const {
  Result result{.verdict = verdict, .missed = nearest(ever_taken_, by_runner_, by_weights_)};
  if (result.missed) return result;

  const Coverage alone(room_, furthest_);
  result.missed = nearest(alone.ever_taken_, alone.by_runner_, alone.by_weights_);
  result.missed_alone = result.missed.has_value();
  if (!result.missed) result.missed = {zipper_rest(room_, most_stops_), Tile::zipper};
  return result;
}

}  // namespace qs::solver
