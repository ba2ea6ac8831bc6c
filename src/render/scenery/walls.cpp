#include "scenery/walls.hpp"

#include <numbers>

#include "quarterstitch/render/paint.hpp"

namespace qs::render {
namespace {

using physics::neighbour;
using physics::tile_size;

constexpr std::size_t largest_felt_island = 12;  // In cells.

/// How one end of an inset line curves: it gives up `setback` px of the tile's length to an arc of `radius`.
struct Bend {
  double setback = 0;
  double radius = 0;
  double inwards = 0;  // 1 if it curves into the cloth, and -1 if out of it.

  double length() const { return radius * std::numbers::pi / 4; }
};

Bend bend_of(Corner corner, double inset) {
  const double radius = radius_of(corner);
  if (corner == Corner::outer) return {std::max(radius, inset), std::max(radius - inset, 0.0), 1};
  if (corner == Corner::inner) return {radius, radius + inset, -1};
  return {};
}

}  // namespace

double Edge::length_at(double inset) const {
  const Bend in = bend_of(first, inset);
  const Bend out = bend_of(last, inset);
  return in.length() + tile_size - in.setback - out.setback + out.length();
}

Vec2 Edge::point_at(double inset, double distance) const {
  const Bend in = bend_of(first, inset);
  const Bend out = bend_of(last, inset);
  const double straight = tile_size - in.setback - out.setback;
  const double travelled = distance - in.length();
  const double on_straight = std::max(0.0, std::min(travelled, straight));
  const Vec2 foot = start + along * (in.setback + on_straight) + inward * inset;
  const double beyond = travelled - on_straight;
  const Bend& bend = beyond < 0 ? in : out;
  if (bend.radius == 0) return foot + along * beyond;
  const Vec2 turned = heading(beyond / bend.radius) * bend.radius;
  return foot + along * turned.y + inward * (bend.inwards * (bend.radius - turned.x));
}

Walls::Walls(const world::Grid<world::Tile>& tiles) : cells_(tiles.columns(), tiles.rows()) {
  tiles.for_each(
      [&](Cell cell, world::Tile tile) { cells_[cell] = tile == world::Tile::cloth ? Material::felt : Material::air; });
  world::Grid<std::uint8_t> seen(tiles.columns(), tiles.rows());
  tiles.for_each([&](Cell first, world::Tile) {
    std::vector<Cell> island;
    bool endless = false;
    world::flood(first, [&](Cell cell) {
      if (!solid(cell)) return false;
      endless = endless || !seen.contains(cell);
      if (seen.at_or(cell, 1) == 1) return false;
      seen[cell] = 1;
      island.push_back(cell);
      return true;
    });
    if (island.empty()) return;
    if (!endless && island.size() <= largest_felt_island) {
      panels_.push_back(largest_panel(island));
      return;
    }
    for (const Cell cell : island) {
      if (thick(cell)) cells_[cell] = Material::patchwork;
    }
  });
}

std::vector<Box> Walls::differences(const Walls& other) const {
  std::vector<Box> boxes;
  cells_.for_each([&](Cell cell, Material material) {
    if (material == other.cells_[cell]) return;
    if (!boxes.empty() && boxes.back().max == box_of(Cell{cell.column - 1, cell.row}).max) {
      boxes.back().max = box_of(cell).max;
    } else {
      boxes.push_back(box_of(cell));
    }
  });
  for_each_unshared(panels_, other.panels_, [&](const Panel& panel) {
    const Vec2 half = Vec2{1.0 * panel.columns, 1.0 * panel.rows} * (tile_size / 2);
    boxes.push_back({panel.centre - half, panel.centre + half});
  });
  return boxes;
}

bool Walls::thick(Cell cell) const {
  return std::any_of(physics::directions.begin(), physics::directions.end(), [&](Vec2 way) {
    const Vec2 aside{-way.y, way.x};
    return solid(neighbour(cell, way)) && solid(neighbour(cell, aside)) && solid(neighbour(cell, way + aside));
  });
}

Panel Walls::largest_panel(const std::vector<Cell>& island) const {
  Panel best{centre_of(island.front())};
  for (const Cell first : island) {
    int columns = static_cast<int>(island.size());
    for (int rows = 1; columns > 0; ++rows) {
      int run = 0;
      while (run < columns && solid({first.column + run, first.row + rows - 1})) ++run;
      columns = run;
      if (columns * rows <= best.columns * best.rows) continue;
      best = {box_of(first).min + Vec2{1.0 * columns, 1.0 * rows} * (tile_size / 2), columns, rows};
    }
  }
  return best;
}

bool Walls::deep_in_patchwork(Vec2 point, double depth) const {
  bool deep = patched(physics::cell_at(point));
  physics::for_each_cell(box_around(point, point, depth), [&](Cell cell) {
    const Box box = box_of(cell);
    const Vec2 nearest{std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)};
    deep = deep && (solid(cell) || length(point - nearest) >= depth);
  });
  return deep;
}

double Walls::distance_to_felt(Vec2 point) const {
  const Cell cell = physics::cell_at(point);
  double distance = tile_size;
  for (const Vec2 way : physics::directions) {
    if (material_at(neighbour(cell, way)) != Material::felt) continue;
    distance = std::min(distance, reach(box_of(cell), way) - dot(point, way));
  }
  return distance;
}

Corner Walls::corner_of(Cell cell, Vec2 outward, Vec2 towards) const {
  if (!solid(neighbour(cell, towards))) return Corner::outer;
  return solid(neighbour(cell, towards + outward)) ? Corner::inner : Corner::none;
}

std::vector<Edge> Walls::edges_in(const Box& box) const {
  std::vector<Edge> edges;
  physics::for_each_cell(box, [&](Cell cell) {
    if (!solid(cell)) return;
    for (const Vec2 outward : physics::directions) {
      if (solid(neighbour(cell, outward))) continue;
      const Vec2 along{-outward.y, outward.x};
      edges.push_back({centre_of(cell) + (outward - along) * (tile_size / 2), along, -outward,
                       corner_of(cell, outward, -along), corner_of(cell, outward, along)});
    }
  });
  return edges;
}

}  // namespace qs::render
