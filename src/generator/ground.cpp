#include "ground.hpp"

#include <algorithm>

#include "quarterstitch/world/replay.hpp"

namespace qs::generator {

namespace {

constexpr int narrowest = 2;
constexpr int widest_narrows = 5;

/// The air that begins at this cell, if cloth comes before it and soon after.
std::optional<Area> gap_from(const Tiles& tiles, Cell first, Vec2 along) {
  if (!is_cloth(tiles, neighbour(first, -along))) return std::nullopt;
  int length = 0;
  while (is_air(tiles, moved(first, along, length))) ++length;
  if (length < narrowest || length > widest_narrows || !is_cloth(tiles, moved(first, along, length)))
    return std::nullopt;
  return world::area_between(first, moved(first, along, length - 1));
}

}  // namespace

std::vector<Cell> cells_of(const Area& area) {
  std::vector<Cell> cells;
  for_each_cell(box_of(area), [&](Cell cell) { cells.push_back(cell); });
  return cells;
}

int count_in(const Tiles& tiles, const Area& area, Tile tile) {
  int count = 0;
  for_each_cell(box_of(area), [&](Cell cell) { count += tiles.at_or(cell, Tile::cloth) == tile ? 1 : 0; });
  return count;
}

void fill(Tiles& tiles, const Area& area, Tile tile) {
  for_each_cell(box_of(area), [&](Cell cell) { tiles[cell] = tile; });
}

Steps steps_from(const Tiles& tiles, std::span<const Cell> sources) {
  Steps steps(tiles.columns(), tiles.rows(), out_of_reach);
  std::vector<Cell> reached;
  const auto enter = [&](Cell cell, int count) {
    if (is_cloth(tiles, cell) || steps[cell] != out_of_reach) return;
    steps[cell] = count;
    reached.push_back(cell);
  };
  for (const Cell source : sources) enter(source, 0);
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Cell cell = reached[next];
    for (const Vec2 direction : physics::directions) enter(neighbour(cell, direction), steps[cell] + 1);
  }
  return steps;
}

std::vector<Cell> cells_visited(const world::Room& room, const world::Route& route) {
  std::vector<Cell> cells;
  world::Grid<std::uint8_t> seen(room.columns(), room.rows());
  replay(room, route, default_end(route), [&](const world::State& state, world::Events) {
    for_each_cell(physics::body_box(state.runner.position), [&](Cell cell) {
      if (seen.at_or(cell, 1) != 0) return;
      seen[cell] = 1;
      cells.push_back(cell);
    });
  });
  return cells;
}

std::vector<Cell> standing_places(const Tiles& tiles, const Area& within) {
  std::vector<Cell> places = cells_of(within);
  std::erase_if(places, [&](Cell cell) {
    return !is_all(tiles, {cell.column - 1, cell.row + 1, 3, 1}, Tile::cloth) ||
           !is_all(tiles, {cell.column - 1, cell.row - 1, 3, 2}, Tile::air);
  });
  return places;
}

std::vector<Narrows> narrows_in(const world::Plan& plan) {
  const std::vector<Cell> start = cells_with(plan, {Tile::start});
  const std::vector<Cell> goals = cells_with(plan, {Tile::button, Tile::zipper});
  std::vector<Narrows> found;
  for (const Cell first : cells_of(interior)) {
    for (const Vec2 along : {physics::down, physics::right}) {
      const Vec2 across{along.y, along.x};
      const std::optional<Area> gap = gap_from(plan.tiles, first, along);
      if (!gap) continue;
      Tiles shut = plan.tiles;
      fill(shut, *gap, Tile::cloth);
      const Steps steps = steps_from(shut, start);
      if (std::ranges::all_of(goals, [&](Cell goal) { return steps[goal] != out_of_reach; })) continue;
      const auto is_reached = [&](Cell cell) { return steps[neighbour(cell, across)] != out_of_reach; };
      found.push_back({*gap, std::ranges::any_of(cells_of(*gap), is_reached) ? -across : across});
    }
  }
  return found;
}

std::vector<Nook> nooks_in(const Tiles& tiles, const Area& within, int width, int depth) {
  std::vector<Nook> found;
  for (const Cell mouth : cells_of(within)) {
    for (const Vec2 inward : physics::directions) {
      const Vec2 along = inward.x != 0 ? physics::up : physics::right;
      const auto span = [&](int from, int to, int margin) {
        return world::area_between(moved(moved(mouth, inward, from), along, -margin),
                                   moved(moved(mouth, inward, to), along, width - 1 + margin));
      };
      const Area hollow = span(1, depth, 0);
      const bool fits = contains(interior, corner_of(hollow)) && contains(interior, far_corner_of(hollow));
      if (fits && is_all(tiles, span(-1, 0, 0), Tile::air) && is_all(tiles, span(1, depth + 1, 1), Tile::cloth))
        found.push_back({hollow, moved(mouth, inward, depth), inward});
    }
  }
  return found;
}

}  // namespace qs::generator
