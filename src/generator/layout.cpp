#include "quarterstitch/generator/layout.hpp"

#include "draws.hpp"
#include "pattern.hpp"

namespace qs::generator {

namespace {

constexpr int door_width = 3;
constexpr int longest_door = 6;     // With a line of each chamber.
constexpr int round_an_island = 3;  // Tiles of air.

enum class Corners : bool { curved, bevelled };

/// Whether a cell of the area is left when its corners are cut off. Lengths are in half tiles.
bool is_inside(const Area& area, int roundness, Corners corners, Cell cell) {
  const int cut_across = std::min(area.width, 2 * area.height) * roundness / 100;
  const int cut_down = std::min(area.height, 2 * area.width) * roundness / 100;
  const int x = std::abs(2 * (cell.column - area.column) + 1 - area.width) - (area.width - cut_across);
  const int y = std::abs(2 * (cell.row - area.row) + 1 - area.height) - (area.height - cut_down);
  if (x <= 0 || y <= 0) return true;
  const int a = x * cut_down;
  const int b = y * cut_across;
  const int radius = cut_across * cut_down;
  return corners == Corners::curved ? a * a + b * b <= radius * radius : 5 * (a + b) <= 6 * radius;
}

/// From a line in a wall, both ways until it comes out into the air. Nothing if it never does.
std::optional<Area> tunnel_through(const Tiles& tiles, Cell wall, Vec2 along, Vec2 across) {
  const auto end_of = [&](Vec2 way) -> std::optional<Cell> {
    for (Cell cell = neighbour(wall, way); contains(interior, cell); cell = neighbour(cell, way)) {
      if (count_in(tiles, world::area_between(cell, moved(cell, along, door_width - 1)), Tile::air) > 1) return cell;
    }
    return std::nullopt;
  };
  const std::optional<Cell> one = end_of(across);
  const std::optional<Cell> other = end_of(-across);
  if (!one || !other) return std::nullopt;
  return world::area_between(*one, moved(*other, along, door_width - 1));
}

/// Only where the wall is thin. Says whether it is so anywhere.
bool cut_door(Tiles& tiles, const Area& one, const Area& other, int place) {
  const bool is_beside = one.column + one.width <= other.column || other.column + other.width <= one.column;
  const Vec2 along = is_beside ? physics::down : physics::right;
  const Vec2 across = is_beside ? physics::right : physics::down;
  const Vec2 back = (is_beside ? one.column < other.column : one.row < other.row) ? -across : across;
  const Cell first = nearest_in(other, corner_of(one));
  std::vector<Area> tunnels;
  for (int step = 0; step + door_width <= steps_between(first, nearest_in(other, far_corner_of(one))) + 1; ++step) {
    const std::optional<Area> tunnel = tunnel_through(tiles, neighbour(moved(first, along, step), back), along, across);
    if (tunnel && tunnel->width * tunnel->height <= door_width * longest_door) tunnels.push_back(*tunnel);
  }
  if (tunnels.empty()) return false;
  fill(tiles, tunnels[(tunnels.size() - 1) * place / 100], Tile::air);
  return true;
}

/// The largest that leaves a way round it, or one a little smaller.
void raise_island(Tiles& tiles, const Area& chamber, Corners corners, Random& random) {
  Area island = grown(chamber, -round_an_island);
  if (island.width < 2 || island.height < 1) return;
  const int narrower = random.between(0, island.width / 4);
  const int lower = random.between(0, island.height / 3);
  island = {island.column + narrower, island.row + lower, island.width - 2 * narrower, island.height - 2 * lower};
  const int roundness = random.between(60, 100);
  std::vector<Cell> cells = cells_of(island);
  std::erase_if(cells, [&](Cell cell) {
    return !is_inside(island, roundness, corners, cell) || !is_all(tiles, grown(world::area_of(cell), 2), Tile::air);
  });
  if (cells.size() < 4) return;
  for (const Cell cell : cells) tiles[cell] = Tile::cloth;
}

/// Breaks up a long, flat stretch of wall with a step of cloth.
void raise_tooth(Tiles& tiles, Random& random) {
  const int width = random.between(2, 4);
  std::vector<Area> places;
  for (const Cell cell : cells_of(interior)) {
    for (const Vec2 out : physics::directions) {
      const Vec2 along = physics::tangent(out);
      const auto band = [&](int from, int to) {
        return world::area_between(moved(moved(cell, along, -3), out, from),
                                   moved(moved(cell, along, width + 2), out, to));
      };
      if (is_all(tiles, band(-1, -1), Tile::cloth) && is_all(tiles, band(0, 3), Tile::air))
        places.push_back(world::area_between(cell, moved(cell, along, width - 1)));
    }
  }
  if (!places.empty()) fill(tiles, one_of(places, random), Tile::cloth);
}

/// Fills slits and dents one tile wide, and trims points of cloth.
void smooth(Tiles& tiles) {
  const auto is_between = [&](Cell cell, Vec2 way) {
    return is_cloth(tiles, neighbour(cell, way)) && is_cloth(tiles, neighbour(cell, -way));
  };
  for (int pass = 0; pass < 2; ++pass) {
    for (const Cell cell : cells_of(interior)) {
      if (is_between(cell, physics::down) || is_between(cell, physics::right)) tiles[cell] = Tile::cloth;
    }
  }
}

/// Whether cloth meets cloth only at a corner, which looks like a way through and is none.
bool has_a_chink(const Tiles& tiles) {
  return std::ranges::any_of(cells_of(interior), [&](Cell cell) {
    return count_in(tiles, {cell.column, cell.row, 2, 2}, Tile::cloth) == 2 &&
           is_cloth(tiles, cell) == is_cloth(tiles, {cell.column + 1, cell.row + 1});
  });
}

bool is_all_joined(const Tiles& tiles) {
  std::vector<Cell> open = cells_of(interior);
  std::erase_if(open, [&](Cell cell) { return is_cloth(tiles, cell); });
  const Steps steps = steps_from(tiles, open.front());
  return std::ranges::all_of(open, [&](Cell cell) { return steps[cell] != out_of_reach; });
}

std::optional<Layout> cut_out(const Pattern& pattern, Random& random) {
  Layout layout{Tiles(world::screen_columns, world::screen_rows, Tile::cloth), {}};
  const Corners corners = random.percent(50) ? Corners::curved : Corners::bevelled;
  std::array<int, 4> outline{};
  for (int& roundness : outline) roundness = random.between(pattern.most_roundness / 4, pattern.most_roundness);
  const auto roundness_at = [&](Cell cell) {
    const Cell middle = middle_of(interior);
    return outline[(cell.column < middle.column ? 0 : 1) + (cell.row < middle.row ? 0 : 2)];
  };
  for (const Plot& plot : pattern.plots) {
    layout.chambers.push_back(plot.area);
    for (const Cell cell : cells_of(plot.area)) {
      if (is_inside(plot.area, plot.roundness, corners, cell) && is_inside(interior, roundness_at(cell), corners, cell))
        layout.tiles[cell] = Tile::air;
    }
  }
  for (const auto [from, to, place] : pattern.doors) {
    if (!cut_door(layout.tiles, layout.chambers[from], layout.chambers[to], place)) return std::nullopt;
  }
  for (const Area& chamber : layout.chambers) raise_island(layout.tiles, chamber, corners, random);
  for (int teeth = random.between(1, 4); teeth > 0; --teeth) raise_tooth(layout.tiles, random);
  smooth(layout.tiles);
  return layout;
}

Layout mirrored(const Layout& layout, bool sideways, bool upside_down) {
  const auto image_of = [&](Cell cell) {
    return Cell{sideways ? far_corner_of(interior).column + interior.column - cell.column : cell.column,
                upside_down ? far_corner_of(interior).row + interior.row - cell.row : cell.row};
  };
  Layout image = layout;
  for (const Cell cell : cells_of(interior)) image.tiles[image_of(cell)] = layout.tiles[cell];
  for (Area& area : image.chambers)
    area = world::area_between(image_of(corner_of(area)), image_of(far_corner_of(area)));
  return image;
}

}  // namespace

Layout lay_out(Family family, Random& random) {
  while (true) {
    const std::optional<Layout> layout = cut_out(pattern_of(family, random), random);
    if (!layout || has_a_chink(layout->tiles) || !is_all_joined(layout->tiles)) continue;
    const bool sideways = random.percent(50);
    return mirrored(*layout, sideways, random.percent(50));
  }
}

}  // namespace qs::generator
