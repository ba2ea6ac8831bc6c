#include "recipes.hpp"

#include <array>

#include "draws.hpp"
#include "quarterstitch/world/replay.hpp"
#include "quarterstitch/world/unhurt.hpp"

namespace qs::generator {

namespace {

using world::ZoneType;

constexpr int between_barriers = 7;  // Steps.
constexpr int clear_of_the_start = 4;
constexpr int shortest_journey = 9;
constexpr int least_spools = 3;
constexpr int most_spools = 8;
constexpr int largest_accent = 90;  // Cells.
constexpr int between_stops = 9;
constexpr world::Ticks time_to_settle = physics::to_ticks(1.5);

Cell only(const world::Plan& plan, Tile tile) { return cells_with(plan, {tile}).front(); }

/// The narrowest place that is still free, up to that width.
std::optional<Narrows> free_narrows(const world::Plan& plan, int widest, Random& random) {
  std::vector<Cell> barriers = cells_with(plan, {Tile::side_seam, Tile::upright_seam, Tile::patch, Tile::gate});
  for (const world::Moth& moth : plan.moths) barriers.push_back(moth.from);
  const Steps from_barriers = steps_from(plan.tiles, barriers);
  const Steps from_ends = steps_from(plan.tiles, cells_with(plan, {Tile::start, Tile::zipper}));
  std::vector<Narrows> all = narrows_in(plan);
  std::erase_if(all, [&](const Narrows& each) {
    const Cell middle = middle_of(each.gap);
    return each.gap.width * each.gap.height > widest || from_barriers[middle] < between_barriers ||
           from_ends[middle] < clear_of_the_start;
  });
  if (all.empty()) return std::nullopt;
  shuffle(all, random);
  // A door in a thin wall has air beside its jambs.
  return std::ranges::min(all, {}, [&](const Narrows& each) {
    return count_in(plan.tiles, grown(each.gap, 2), Tile::cloth) + 4 * each.gap.width * each.gap.height;
  });
}

bool stop_up(world::Plan& plan, Tile tile, Random& random) {
  const std::optional<Narrows> narrows = free_narrows(plan, 4, random);
  if (narrows) fill(plan.tiles, narrows->gap, tile);
  return narrows.has_value();
}

/// Two moths, a little out of step, so that it ripples and never parts. Of three, one would often be idle.
bool hang_curtain(world::Plan& plan, Random& random) {
  const std::optional<Narrows> narrows = free_narrows(plan, 3, random);
  if (!narrows) return false;
  std::vector<Cell> cells = cells_of(narrows->gap);
  if (cells.size() > 2) {
    plan.tiles[cells.front()] = Tile::cloth;
    cells.erase(cells.begin());
  }
  double phase = 0;
  for (const Cell cell : cells) {
    plan.moths.push_back({cell, neighbour(cell, narrows->onward), 2, phase});
    phase += 0.125;
  }
  return true;
}

/// Where the room's one body lies after each turn, if it is left to itself.
std::vector<Cell> rests_of_a_body(const world::Plan& plan, int turns) {
  const world::Room room(plan);
  world::State state = begin(room);
  std::vector<Cell> rests;
  for (int turn = 0; turn < turns; ++turn) {
    step_unhurt(room, state, {world::Key::turn});
    for (world::Ticks tick = 0; tick < time_to_settle; ++tick) step_unhurt(room, state, {});
    rests.push_back(cell_at(state.bodies.front().position));
  }
  return rests;
}

/// A gate, and before it a weight whose pad is some turns away.
bool set_weight(world::Plan& plan, Random& random) {
  const std::optional<Narrows> narrows = free_narrows(plan, 4, random);
  if (!narrows) return false;
  fill(plan.tiles, narrows->gap, Tile::cloth);
  const Steps from_start = steps_from(plan.tiles, only(plan, Tile::start));
  fill(plan.tiles, narrows->gap, Tile::gate);
  std::vector<Cell> places = standing_places(plan.tiles, interior);
  shuffle(places, random);
  for (const Cell place : places) {
    if (from_start[place] == out_of_reach) continue;
    world::Plan tried = plan;
    tried.tiles[place] = Tile::weight;
    fill(tried.tiles, narrows->gap, Tile::cloth);
    const Cell pad = rests_of_a_body(tried, random.between(2, 3)).back();
    if (!is_air(plan.tiles, pad) || steps_between(place, pad) < shortest_journey) continue;
    plan.tiles[place] = Tile::weight;
    plan.tiles[pad] = Tile::pad;
    return true;
  }
  return false;
}

/// Back through the room, from one place to stand to another.
bool lay_track(world::Plan& plan, Random& random) {
  const Steps from_start = steps_from(plan.tiles, only(plan, Tile::start));
  Cell last = only(plan, Tile::zipper);
  std::vector<Cell> places = standing_places(plan.tiles, interior);
  for (int stop = 0; stop < 2; ++stop) {
    std::erase_if(places, [&](Cell cell) {
      return steps_between(cell, last) < between_stops || from_start[cell] >= from_start[last];
    });
    if (places.empty()) return false;
    last = one_of_the_best(places, 5, random, [&](Cell cell) { return from_start[cell]; });
    plan.track.stops.push_back(last);
  }
  plan.track.radius = 4;
  return true;
}

/// Over a chamber that has a button well inside it, and no other zone.
bool spread_zone(Sketch& sketch, ZoneType type, Random& random) {
  world::Plan& plan = sketch.plan;
  std::vector<Area> chambers = sketch.chambers;
  std::erase_if(chambers, [&](const Area& area) {
    const auto is_over = [&](const world::Zone& zone) { return overlaps(box_of(zone.area), box_of(area)); };
    const bool is_impassable = type == ZoneType::knot && area.height > area.width;
    return is_impassable || count_in(plan.tiles, grown(area, -1), Tile::button) == 0 ||
           count_in(plan.tiles, area, Tile::start) > 0 || std::ranges::any_of(plan.zones, is_over);
  });
  if (chambers.empty()) return false;
  const Area area = one_of(chambers, random);
  world::Zone zone = zone_of(type == ZoneType::wind && area.height > area.width + 2 ? ZoneType::draft : type, area);
  if (zone.type == ZoneType::wind && random.percent(50)) zone.push = {-zone.push.x, 0};
  plan.zones.push_back(zone);
  return true;
}

/// Once, in one place.
bool add(Sketch& sketch, Idea idea, Random& random) {
  world::Plan& plan = sketch.plan;
  switch (idea) {
    case Idea::seams: {
      const bool is_first = cells_with(plan, {Tile::upright_seam}).empty();
      return stop_up(plan, is_first || random.percent(40) ? Tile::upright_seam : Tile::side_seam, random);
    }
    case Idea::patches: return stop_up(plan, Tile::patch, random);
    case Idea::moths: return hang_curtain(plan, random);
    case Idea::weight: return set_weight(plan, random);
    case Idea::chase: return lay_track(plan, random);
    case Idea::water: return spread_zone(sketch, ZoneType::water, random);
    case Idea::wind: return spread_zone(sketch, ZoneType::wind, random);
    case Idea::night: return spread_zone(sketch, ZoneType::night, random);
    case Idea::frost: return spread_zone(sketch, ZoneType::frost, random);
    case Idea::knot: return spread_zone(sketch, ZoneType::knot, random);
    case Idea::spools: plan.turns = most_spools; break;
  }
  return true;
}

constexpr std::array barriers{Idea::seams, Idea::patches, Idea::moths};
constexpr std::array weathers{Idea::water, Idea::wind, Idea::night, Idea::frost, Idea::knot};

}  // namespace

bool build_in(Sketch& sketch, Idea idea, Random& random) {
  if (!add(sketch, idea, random)) return false;
  const int more = std::ranges::count(barriers, idea) > 0
                       ? 2
                       : (std::ranges::count(weathers, idea) > 0 && idea != Idea::knot ? 1 : 0);
  for (int time = 0; time < more; ++time) add(sketch, idea, random);
  return true;
}

void add_accents(Sketch& sketch, Idea idea, int difficulty, Random& random) {
  const bool has_barriers = std::ranges::count(barriers, idea) > 0;
  const bool has_weather = std::ranges::count(weathers, idea) > 0;
  if (!has_barriers) add(sketch, random.percent(50) ? Idea::seams : Idea::patches, random);
  if (has_weather || idea == Idea::spools) return;
  std::erase_if(sketch.chambers, [](const Area& area) { return area.width * area.height > largest_accent; });
  const bool is_soft = random.between(easiest, hardest - 2) >= difficulty;  // Water makes a room easier.
  add(sketch, is_soft ? Idea::water : one_of(std::array{Idea::wind, Idea::frost, Idea::frost}, random), random);
}

bool ration_turns(Sketch& sketch) {
  const world::Room room(sketch.plan);
  Tiles& tiles = sketch.plan.tiles;
  std::vector<Cell> passed;  // Since the last turn.
  sketch.plan.turns = 0;
  replay(room, sketch.proof, default_end(sketch.proof), [&](const world::State& state, world::Events events) {
    if (events.has(world::Event::turn)) {
      if (passed.empty()) ++*sketch.plan.turns;
      if (!passed.empty()) tiles[passed[passed.size() / 2]] = Tile::spool;
      passed.clear();
    }
    const Cell cell = cell_at(state.runner.position);
    if (is_air(tiles, cell) && std::ranges::count(passed, cell) == 0) passed.push_back(cell);
  });
  return count_in(tiles, interior, Tile::spool) >= least_spools;
}

}  // namespace qs::generator
