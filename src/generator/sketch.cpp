#include "sketch.hpp"

#include "draws.hpp"
#include "quarterstitch/physics/feels.hpp"
#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/world/replay.hpp"
#include "recipes.hpp"

namespace qs::generator {

namespace {

constexpr std::size_t places_to_choose_from = 4;
constexpr int least_buttons = 7;
constexpr int most_buttons = 9;
constexpr int between_buttons = 6;  // Steps, for any beyond the least.

/// Far from that cell. Says whether there was anywhere.
bool stand_in(Tiles& tiles, const Area& chamber, Cell far_from, Tile tile, Random& random) {
  const std::vector<Cell> places = standing_places(tiles, chamber);
  if (places.empty()) return false;
  const Steps steps = steps_from(tiles, far_from);
  tiles[one_of_the_best(places, 2, random, [&](Cell cell) { return steps[cell]; })] = tile;
  return true;
}

/// Each goes as far as it can from all else that there is to go to, a tile clear of the cloth.
void scatter_buttons(world::Plan& plan, Random& random) {
  for (int count = 0; count < most_buttons; ++count) {
    const Steps steps = steps_from(plan.tiles, cells_with(plan, {Tile::start, Tile::zipper, Tile::button}));
    std::vector<Cell> places = cells_of(interior);
    std::erase_if(places, [&](Cell cell) { return !is_all(plan.tiles, grown(world::area_of(cell), 1), Tile::air); });
    if (places.empty()) return;
    const Cell place = one_of_the_best(places, places_to_choose_from, random, [&](Cell cell) { return steps[cell]; });
    if (count >= least_buttons && steps[place] < between_buttons) return;
    plan.tiles[place] = Tile::button;
  }
}

Cell any_air_in(const Tiles& tiles, const Area& area) {
  const std::vector<Cell> cells = cells_of(area);
  return *std::ranges::min_element(
      cells, {}, [&](Cell cell) { return is_air(tiles, cell) ? steps_between(cell, middle_of(area)) : out_of_reach; });
}

}  // namespace

std::optional<Sketch> furnish(Layout layout, Idea idea, int difficulty, Random& random) {
  Sketch sketch{{.feel = physics::parabola(), .tiles = std::move(layout.tiles)}, std::move(layout.chambers)};
  Tiles& tiles = sketch.plan.tiles;
  const Area& last = sketch.chambers.back();
  if (!stand_in(tiles, sketch.chambers.front(), any_air_in(tiles, last), Tile::start, random)) return std::nullopt;
  if (!stand_in(tiles, last, cells_with(sketch.plan, {Tile::start}).front(), Tile::zipper, random)) return std::nullopt;
  scatter_buttons(sketch.plan, random);
  if (!build_in(sketch, idea, random)) return std::nullopt;
  add_accents(sketch, idea, difficulty, random);
  return sketch;
}

bool has_slack(const Sketch& sketch) {
  const world::Room room(sketch.plan);
  return solver::slack(room, sketch.proof) >= least_slack &&
         solver::thimble_slack(room, sketch.thimble_proof) >= least_slack;
}

bool is_clean_clear(const world::State& end) { return end.phase == world::Phase::cleared && end.unravels == 0; }

bool proofs_hold(const Sketch& sketch) {
  const world::Room room(sketch.plan);
  const world::State thimble_end = replay(room, sketch.thimble_proof);
  return is_clean_clear(replay(room, sketch.proof)) && is_clean_clear(thimble_end) && thimble_end.has_thimble();
}

}  // namespace qs::generator
