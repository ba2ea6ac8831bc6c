#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/world/grid.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::render {

using physics::Cell;

/// Which way the outline turns at a tile's corner, seen from the air.
enum class Corner : std::uint8_t { outer, none, inner };

/// The radius that a corner is rounded to, in px.
constexpr double radius_of(Corner corner) { return corner == Corner::outer ? 10 : corner == Corner::inner ? 6 : 0; }

/// One tile's length of the outline, which runs clockwise round the cloth.
struct Edge {
  Vec2 start;
  Vec2 along;   ///< A unit vector.
  Vec2 inward;  ///< A unit vector.
  Corner first = Corner::none;
  Corner last = Corner::none;

  /// The length of the line `inset` px inside the edge, from the middle of one corner to the middle of the next.
  double length_at(double inset) const;

  /// The point `distance` px along that line.
  Vec2 point_at(double inset, double distance) const;
};

/// A small island of cloth's largest plain rectangle, with room for embroidery.
struct Panel {
  Vec2 centre;
  int columns = 1;
  int rows = 1;

  friend bool operator==(const Panel&, const Panel&) = default;
};

/// The shape of a room's solid cloth. Beyond the grid, the nearest cell carries on.
class Walls {
 public:
  explicit Walls(const world::Grid<world::Tile>& tiles);

  bool solid(Cell cell) const { return material_at(cell) != Material::air; }

  /// Whether the cell has patchwork inside its binding. Thin walls and small islands are all felt.
  bool patched(Cell cell) const { return material_at(cell) == Material::patchwork; }

  /// Whether a point is in a patched cell, and at least `depth` px, no more than a tile, from any cell of air.
  bool deep_in_patchwork(Vec2 point, double depth) const;

  /// How far a point is from the cells of felt that share a side with its own, up to a tile.
  double distance_to_felt(Vec2 point) const;

  /// The edges of every cell that overlaps the box, in an order that does not depend on the box.
  std::vector<Edge> edges_in(const Box& box) const;

  const std::vector<Panel>& panels() const { return panels_; }

  /// The cells, and the panels, that are not as in another's of the same size.
  std::vector<Box> differences(const Walls& other) const;

 private:
  enum class Material : std::uint8_t { air, felt, patchwork };

  Material material_at(Cell cell) const {
    if (cells_.columns() == 0 || cells_.rows() == 0) return Material::air;
    return cells_[{std::clamp(cell.column, 0, cells_.columns() - 1), std::clamp(cell.row, 0, cells_.rows() - 1)}];
  }

  bool thick(Cell cell) const;
  Corner corner_of(Cell cell, Vec2 outward, Vec2 towards) const;
  Panel largest_panel(const std::vector<Cell>& island) const;

  world::Grid<Material> cells_;
  std::vector<Panel> panels_;
};

/// Visits the items of both lists, but for those that they begin with in common and those that they end with.
template <class Item, class Visit>
void for_each_unshared(const std::vector<Item>& a, const std::vector<Item>& b, Visit&& visit) {
  const auto [a_first, b_first] = std::ranges::mismatch(a, b);
  const auto [a_last, b_last] =
      std::mismatch(a.rbegin(), std::reverse_iterator(a_first), b.rbegin(), std::reverse_iterator(b_first));
  std::for_each(a_first, a_last.base(), visit);
  std::for_each(b_first, b_last.base(), visit);
}

/// The box with a margin all round.
constexpr Box grown(const Box& box, double margin) { return box_around(box.min, box.max, margin); }

}  // namespace qs::render
