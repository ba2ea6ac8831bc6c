#include "lining.hpp"

#include <cmath>

#include "draws.hpp"
#include "quarterstitch/review/slips.hpp"
#include "quarterstitch/solver/seeker.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/pieces.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::generator {

namespace {

constexpr int copies = 24;
constexpr int shortest_bed = 3;
constexpr int longest_bed = 5;
constexpr std::uint64_t bed_states = 6000;
constexpr double thimble_error = 0.014;  // s. That way is meant to be risky.
constexpr double same_way = 70;          // px. A copy that strays further would have been steered back.

/// For each cell, the ways that needles in it could point, and hurt.
using Touches = world::Grid<world::Flags<Tile>>;

void note_touches(Touches& touches, Vec2 position) {
  const world::Box tender = physics::square(position, world::hurt_size);
  for_each_cell(tender, [&](Cell cell) {
    for (const Vec2 points : physics::directions) {
      if (touches.contains(cell) && overlaps(tender, world::needles_box(cell, points)))
        touches[cell].add(world::needles_pointing(points));
    }
  });
}

world::Route fumbled(world::Route route, double error, Random& random) {
  world::Ticks earliest = 0;
  for (world::KeyChange& change : route) {
    const auto off = static_cast<world::Ticks>(std::lround(random.normal() * error * physics::ticks_per_second));
    change.tick = std::max(earliest, change.tick + off);
    earliest = change.tick + 1;
  }
  return route;
}

void note_touches(Touches& touches, const world::Room& room, const world::Route& route, double error, Random& random) {
  std::vector<Vec2> path;
  replay(room, route, default_end(route), [&](const world::State& state, world::Events) {
    path.push_back(state.runner.position);
    note_touches(touches, path.back());
  });
  const auto length = static_cast<world::Ticks>(path.size());
  for (int copy = 0; copy < copies; ++copy) {
    replay(room, fumbled(route, error, random), length, [&](const world::State& state, world::Events) {
      const Vec2 gap = state.runner.position - path[state.clock - 1];
      if (dot(gap, gap) < same_way * same_way) note_touches(touches, state.runner.position);
    });
  }
}

/// Cells in a line, in which needles could stand.
struct Row {
  std::vector<Cell> cells;
  Tile needles = Tile::air;
};

/// Needles keep their distance from where the runner comes back, and where the zipper stands.
std::vector<Area> kept_clear(const Sketch& sketch) {
  std::vector<Cell> cells = cells_with(sketch.plan, {Tile::start, Tile::zipper, Tile::flower});
  cells.insert(cells.end(), sketch.plan.track.stops.begin(), sketch.plan.track.stops.end());
  std::vector<Area> areas(cells.size());
  std::ranges::transform(cells, areas.begin(), [](Cell cell) { return grown(world::area_of(cell), 1); });
  return areas;
}

/// The longest that there are of cells for which `allows(cell, needles)`.
template <class Allows>
std::vector<Row> rows_in(const Sketch& sketch, Allows allows) {
  const Tiles& tiles = sketch.plan.tiles;
  const std::vector<Area> clear = kept_clear(sketch);
  std::vector<Row> rows;
  for (const Vec2 points : physics::directions) {
    const Tile needles = world::needles_pointing(points);
    const Vec2 along = points.x == 0 ? physics::right : physics::down;
    const auto fits = [&](Cell cell) {
      return is_air(tiles, cell) && is_cloth(tiles, neighbour(cell, -points)) && allows(cell, needles) &&
             std::ranges::none_of(clear, [&](const Area& area) { return contains(area, cell); });
    };
    for (const Cell first : cells_of(interior)) {
      if (!fits(first) || fits(neighbour(first, -along))) continue;
      Row& row = rows.emplace_back(Row{{}, needles});
      for (Cell cell = first; fits(cell); cell = neighbour(cell, along)) row.cells.push_back(cell);
    }
  }
  return rows;
}

/// Unless it is too short, once another row has taken its corner.
void plant(Tiles& tiles, Row row, int shortest) {
  std::erase_if(row.cells, [&](Cell cell) { return !is_air(tiles, cell); });
  if (std::ssize(row.cells) < shortest) return;
  for (const Cell cell : row.cells) tiles[cell] = row.needles;
}

/// Round a cell that is touched. A long wall keeps a place to stand.
void lay_a_bed(Sketch& sketch, const Touches& touches, Random& random) {
  std::vector<Row> beds;
  for (const Row& row : rows_in(sketch, [](Cell, Tile) { return true; })) {
    const int size = static_cast<int>(row.cells.size());
    const int length = std::min(size, random.between(shortest_bed, longest_bed));
    for (int at = 0; at < size && length >= shortest_bed; ++at) {
      const auto first = row.cells.begin() + std::clamp(at - length / 2, 0, size - length);
      const Area round = grown(world::area_between(*first, first[length - 1]), 2);
      if (touches[row.cells[at]].has(row.needles) && count_in(sketch.plan.tiles, round, row.needles) == 0)
        beds.push_back({{first, first + length}, row.needles});
    }
  }
  if (!beds.empty()) plant(sketch.plan.tiles, one_of(beds, random), shortest_bed);
}

/// The piece that alone unravels a slip, if one does.
const world::PlannedPiece* catcher_of(const review::Slip& slip, const world::Room& room,
                                      const std::vector<world::PlannedPiece>& pieces) {
  const world::PlannedPiece* catcher = nullptr;
  replay(room, slip.route, slip.until, [&](const world::State& state, world::Events events) {
    if (!events.has(world::Event::unravel) || state.unravels > 1) return;
    const world::Box tender = physics::square(state.runner.position, world::hurt_size);
    const auto hurts = [&](const world::PlannedPiece& piece) {
      return world::is_needles(piece.tile) && std::ranges::any_of(piece.areas, [&](const Area& area) {
               return overlaps(tender, world::needles_box(corner_of(area), piece.points));
             });
    };
    if (std::ranges::count_if(pieces, hurts) == 1) catcher = &*std::ranges::find_if(pieces, hurts);
  });
  return catcher;
}

}  // namespace

void line_unused_walls(Sketch& sketch, Tightness tightness, Random& random) {
  const world::Room room(sketch.plan);
  Touches touches(room.columns(), room.rows());
  note_touches(touches, room, sketch.proof, tightness.error, random);
  note_touches(touches, room, sketch.thimble_proof, thimble_error, random);
  std::vector<Row> rows = rows_in(sketch, [&](Cell cell, Tile needles) { return !touches[cell].has(needles); });
  std::ranges::stable_sort(rows, std::greater(), [](const Row& row) { return row.cells.size(); });
  for (const Row& row : rows) {
    const Area ends = grown(world::area_between(row.cells.front(), row.cells.back()), 1);
    const bool is_level = row.needles == Tile::needles_up || row.needles == Tile::needles_down;
    const Area line =
        is_level ? Area{ends.column, ends.row + 1, ends.width, 1} : Area{ends.column + 1, ends.row, 1, ends.height};
    const bool lengthens_a_bed = count_in(sketch.plan.tiles, line, row.needles) > 0;
    plant(sketch.plan.tiles, row, lengthens_a_bed ? static_cast<int>(row.cells.size()) : tightness.shortest_row);
  }
}

void lay_beds(Sketch& sketch, int count, Random& random, const std::stop_token& stop) {
  Tiles solvable = sketch.plan.tiles;
  for (int laid = 0; laid <= count; ++laid) {
    const world::Room room(sketch.plan);
    const std::optional<solver::Way> way =
        solver::Seeker(room, stop).seek({.from = begin(room), .max_states = bed_states, .turn_cost = 1});
    if (!way) break;
    solvable = sketch.plan.tiles;
    Touches touches(room.columns(), room.rows());
    replay(room, way->route, way->end.clock,
           [&](const world::State& state, world::Events) { note_touches(touches, state.runner.position); });
    lay_a_bed(sketch, touches, random);
  }
  sketch.plan.tiles = std::move(solvable);
}

void pull_needless_needles(world::Plan& plan, const world::Route& route, const review::Crew& crew) {
  const world::Room room(plan);
  const std::vector<world::PlannedPiece> pieces = pieces_of(plan);
  const std::vector<review::Slip> slips = review::slips_from(route);
  const std::vector<const world::PlannedPiece*> catchers =
      crew.map("lining", slips.size(), [&](std::size_t index) { return catcher_of(slips[index], room, pieces); });
  for (const world::PlannedPiece& piece : pieces) {
    if (world::is_needles(piece.tile) && std::ranges::count(catchers, &piece) == 0)
      plan = without(std::move(plan), piece);
  }
}

}  // namespace qs::generator
