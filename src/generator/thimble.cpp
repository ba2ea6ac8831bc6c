#include "thimble.hpp"

#include <array>

#include "draws.hpp"
#include "quarterstitch/generator/audit.hpp"
#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/world/replay.hpp"
#include "tour.hpp"

namespace qs::generator {

namespace {

constexpr int off_the_way = 2;  // Steps.
constexpr int within_a_chamber = 2;

struct HidingPlace {
  Cell cell;
  Area hollow;  ///< To be cut for it.
};

/// Best first: a chamber that nothing else leads to; or else a new pocket, and then corners far from the proof.
std::vector<HidingPlace> hiding_places(const Sketch& sketch, Random& random) {
  const world::Room room(sketch.plan);
  const Tiles& tiles = sketch.plan.tiles;
  const Steps steps = steps_from(tiles, cells_visited(room, sketch.proof));
  const std::optional<Cell> unused = unused_chamber(room, {&sketch.proof, 1});
  std::vector<HidingPlace> places;

  std::vector<Nook> nooks = nooks_in(tiles, interior, 2, 2);
  const auto detour_to = [&](const Nook& nook) { return steps[moved(nook.back, nook.inward, -2)]; };
  std::erase_if(nooks, [&](const Nook& nook) { return unused || detour_to(nook) == 0; });
  if (!nooks.empty()) {
    const Nook nook = one_of_the_best(nooks, 3, random, detour_to);
    places.push_back({nook.back, nook.hollow});
  }

  std::vector<Cell> cells = cells_of(interior);
  std::erase_if(cells, [&](Cell cell) {
    return !is_air(tiles, cell) || steps[cell] < off_the_way ||
           (unused && steps_between(cell, *unused) > within_a_chamber);
  });
  for (int more = 2; more > 0 && !cells.empty(); --more) {
    const Cell cell = std::ranges::max(cells, {}, [&](Cell each) {
      const Area round = grown(world::area_of(each), 1);
      return steps[each] + (count_in(tiles, round, Tile::air) + count_in(tiles, round, Tile::cloth)) * 2;
    });
    places.push_back({cell, world::area_of(cell)});
    std::erase_if(cells, [&](Cell each) { return steps_between(each, cell) <= within_a_chamber; });
  }
  return places;
}

/// The proof's last rest before it comes nearest to a cell.
world::Ticks rest_before(const world::Room& room, const world::Route& proof, Cell cell) {
  const Steps steps = steps_from(room.plan().tiles, cell);
  int nearest = out_of_reach;
  world::Ticks last_rest = 0;
  world::Ticks found = 0;
  replay(room, proof, default_end(proof), [&](const world::State& state, world::Events) {
    if (is_at_rest(state)) last_rest = state.clock;
    const int away = steps[cell_at(state.runner.position)];
    if (away < nearest) found = last_rest;
    nearest = std::min(nearest, away);
  });
  return found;
}

}  // namespace

bool hide_thimble(Sketch& sketch, Random& random, const review::Crew& crew) {
  for (const auto& [cell, hollow] : hiding_places(sketch, random)) {
    world::Plan plan = sketch.plan;
    fill(plan.tiles, hollow, Tile::air);
    plan.tiles[cell] = Tile::button;  // A tour goes only for what the zipper asks.
    const world::Room asking(plan);
    plan.tiles[cell] = Tile::thimble;
    const world::Room room(plan);
    if (solver::slack(room, sketch.proof) < least_slack) continue;
    std::optional<world::Route> route = find_tour(asking, crew, sketch.proof, rest_before(room, sketch.proof, cell));
    if (!route || solver::thimble_slack(room, *route) < least_slack ||
        unused_chamber(room, std::array{sketch.proof, *route}))
      continue;
    sketch.plan = std::move(plan);
    sketch.thimble_proof = std::move(*route);
    return true;
  }
  return false;
}

}  // namespace qs::generator
