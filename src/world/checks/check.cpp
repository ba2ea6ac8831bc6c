#include "quarterstitch/world/check.hpp"

#include <algorithm>
#include <iterator>

#include "checks/safety.hpp"
#include "quarterstitch/world/parts/needles.hpp"

namespace qs::world {

namespace {

/// Gathers the problems of one plan.
struct Checker {
  using Kind = Problem::Kind;

  const Plan& plan;
  std::vector<Problem> found{};

  void add(const std::vector<Problem>& more) { std::ranges::copy(more, std::back_inserter(found)); }

  void exactly_one(Tile tile) {
    if (cells_with(plan, {tile}).empty()) found.push_back({Kind::missing, tile});
    no_second(tile);
  }

  void no_second(Tile tile) {
    const std::vector<Cell> cells = cells_with(plan, {tile});
    for (std::size_t extra = 1; extra < cells.size(); ++extra)
      found.push_back({.kind = Kind::extra, .tile = tile, .cell = cells[extra], .other = cells[0]});
  }

  void at_most(int limit, Tile tile, Flags<Tile> also = {}) {
    const std::vector<Cell> cells = cells_with(plan, also | Flags{tile});
    const auto count = static_cast<int>(cells.size());
    if (count > limit)
      found.push_back({.kind = Kind::too_many, .tile = tile, .cell = cells[limit], .count = count, .limit = limit});
  }

  /// What `step` counts on.
  void essentials() {
    const auto cannot_jump = [](const physics::Movement& movement) { return movement.jumps.empty(); };
    if (std::ranges::any_of(plan.feel.media, cannot_jump)) found.push_back({Kind::no_jump});
    exactly_one(Tile::start);
    exactly_one(Tile::zipper);
    at_most(max_bodies, Tile::weight, {Tile::pincushion});
  }

  void on_grid(const Placement& placement) {
    const Area& area = placement.area;
    const Cell first{area.column, area.row};
    if (!plan.tiles.contains(first))
      return found.push_back({.kind = Kind::off_grid, .part = placement.place, .other = first});
    const Cell last{area.column + area.width - 1, area.row + area.height - 1};
    if (!plan.tiles.contains(last))
      found.push_back({.kind = Kind::ends_off_grid, .part = placement.place, .other = last});
  }

  void standing_tiles() {
    plan.tiles.for_each([&](Cell cell, Tile tile) {
      if (tile == Tile::flower && !floor_beside(plan, cell)) found.push_back({Kind::floorless_flower, tile, cell});
      if (!is_needles(tile)) return;
      if (const std::optional<Problem> loose = find_loose_needles(plan, cell, needles_direction(tile)))
        found.emplace_back(*loose).cell = cell;
    });
  }

  void idle_tiles() {
    const std::vector<Cell> spools = cells_with(plan, {Tile::spool});
    if (!spools.empty() && !plan.turns) found.push_back({Kind::idle_spool, Tile::spool, spools[0]});
    const std::vector<Cell> gates = cells_with(plan, {Tile::gate});
    if (!gates.empty() && cells_with(plan, {Tile::pad}).empty())
      found.push_back({Kind::idle_gate, Tile::gate, gates[0]});
  }

  void reach() {
    std::vector<Problem> walled = find_walled_off(plan);
    const std::vector<Cell> pads = cells_with(plan, {Tile::pad});
    if (!pads.empty() && cells_with(plan, {Tile::weight}).empty()) {
      found.push_back(
          {.kind = Kind::no_weight, .tile = Tile::pad, .cell = pads[0], .count = static_cast<int>(pads.size())});
      std::erase_if(walled, [](const Problem& each) { return each.tile == Tile::pad; });
    }
    add(walled);
    if (const std::optional<Cell> thimble = walled_off_thimble(plan))
      found.push_back({Kind::lost_thimble, Tile::thimble, thimble, {}, *thimble});
  }
};

}  // namespace

bool can_be_stepped(const Plan& plan) {
  Checker checker{plan};
  checker.essentials();
  return checker.found.empty();
}

std::vector<Problem> check(const Plan& plan, Scrutiny scrutiny) {
  const bool is_thorough = scrutiny == Scrutiny::thorough;
  Checker checker{plan};
  checker.essentials();
  for (const auto rules : all_parts) {
    const std::size_t before = checker.found.size();
    for (const Placement& placement : rules().placements(plan)) checker.on_grid(placement);
    if (is_thorough && checker.found.size() == before) checker.add(rules().warnings(plan));
  }
  const bool can_be_simulated = std::ranges::none_of(checker.found, &Problem::is_error);

  checker.at_most(max_buttons, Tile::button);
  checker.at_most(max_patches, Tile::patch);
  checker.no_second(Tile::thimble);
  checker.standing_tiles();
  checker.idle_tiles();
  checker.reach();
  if (is_thorough && can_be_simulated) checker.add(find_unsafe_places(Room(plan)));
  return checker.found;
}

}  // namespace qs::world
