#include <algorithm>
#include <cmath>

#include "checks/reach.hpp"
#include "quarterstitch/world/check.hpp"

namespace qs::world {

namespace {

/// In tiles: the farthest that the runner's centre can be from the zipper's while they touch, corner to corner.
constexpr double touching_distance = 1.28;

/// A zipper is caught before its last stop only if it notices the runner too late, or opens while they are touching.
bool can_catch_early(const Plan& plan, Cell zipper, const Reach& reach) {
  if (plan.track.radius < touching_distance) {
    const auto is_reached = [&](Cell stop) { return plan.tiles.contains(stop) && reach.has(stop); };
    return reach.has(zipper) || std::ranges::any_of(plan.track.stops, is_reached);
  }
  return reach.has(zipper) && std::ranges::any_of(cells_with(plan, {Tile::button}), [&](Cell button) {
           return std::abs(button.column - zipper.column) <= 1 && std::abs(button.row - zipper.row) <= 1;
         });
}

Problem walled_off(Tile tile, Cell cell) {
  return {.kind = Problem::Kind::walled_off, .tile = tile, .cell = cell, .other = cell};
}

/// Gates open only after the last pad, so no weight passes one on its way to a pad.
void add_pads(const Plan& plan, std::vector<Problem>& problems) {
  const std::vector<Cell> pads = cells_with(plan, {Tile::pad});
  if (pads.empty()) return;
  const std::vector<Cell> weights = cells_with(plan, {Tile::weight});
  const Reach by_weights(plan.tiles, weights, Gates::shut);
  const Reach but_for_gates(plan.tiles, weights, Gates::open);
  for (const Cell pad : pads) {
    if (by_weights.has(pad)) continue;
    problems.push_back(walled_off(Tile::pad, pad));
    if (but_for_gates.has(pad)) problems.back().kind = Problem::Kind::behind_gate;
  }
}

void add_zipper(const Plan& plan, const Reach& by_runner, std::vector<Problem>& problems) {
  const std::vector<Cell>& stops = plan.track.stops;
  for (const Cell zipper : cells_with(plan, {Tile::zipper})) {
    if (stops.empty()) {
      if (!by_runner.has(zipper)) problems.push_back(walled_off(Tile::zipper, zipper));
      continue;
    }
    const Cell last = stops.back();
    if (!plan.tiles.contains(last) || by_runner.has(last) || can_catch_early(plan, zipper, by_runner)) return;
    const PartPlace place{&zipper_rules(), 0, "stops", static_cast<int>(stops.size()) - 1};
    return problems.push_back({.kind = Problem::Kind::walled_off, .tile = Tile::zipper, .part = place, .other = last});
  }
}

}  // namespace

std::optional<Cell> walled_off_thimble(const Plan& plan) {
  const std::vector<Cell> starts = cells_with(plan, {Tile::start});
  const std::vector<Cell> thimbles = cells_with(plan, {Tile::thimble});
  if (starts.size() != 1 || thimbles.empty() || Reach(plan.tiles, starts, Gates::open).has(thimbles.front()))
    return std::nullopt;
  return thimbles.front();
}

std::vector<Problem> find_walled_off(const Plan& plan) {
  const std::vector<Cell> starts = cells_with(plan, {Tile::start});
  if (starts.size() != 1) return {};
  const Reach by_runner(plan.tiles, starts, Gates::open);
  std::vector<Problem> problems;
  for (const Cell button : cells_with(plan, {Tile::button})) {
    if (!by_runner.has(button)) problems.push_back(walled_off(Tile::button, button));
  }
  add_pads(plan, problems);
  add_zipper(plan, by_runner, problems);
  return problems;
}

}  // namespace qs::world
