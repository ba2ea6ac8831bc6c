#pragma once

#include <cstdint>
#include <vector>

#include "quarterstitch/world/plan.hpp"

namespace qs::world {

/// Something that is collected once: its kind is its tile.
struct Pickup {
  Cell cell;
  Tile tile = Tile::button;
};

/// A plan, with the tables that `step` looks things up in. It never changes, so threads may share one.
class Room {
 public:
  /// Throws `std::invalid_argument` for a plan that cannot be stepped: one without exactly one start and one zipper,
  /// or whose feel has no jump.
  explicit Room(Plan plan);

  const Plan& plan() const { return plan_; }
  int columns() const { return plan_.tiles.columns(); }
  int rows() const { return plan_.tiles.rows(); }
  Box bounds() const { return {{0, 0}, Vec2{1.0 * columns(), 1.0 * rows()} * physics::tile_size}; }

  /// Beyond the grid is air.
  Tile tile(Cell cell) const { return plan_.tiles.at_or(cell, Tile::air); }

  Cell start() const { return start_; }
  Cell zipper() const { return zipper_; }
  int button_count() const { return button_count_; }

  /// In reading order, as `State::pickups` is.
  const std::vector<Pickup>& pickups() const { return pickups_; }

  /// For a cell that holds a pickup, its place in `pickups()`.
  int index_at(Cell cell) const { return indices_[cell]; }

 private:
  Plan plan_;
  Grid<std::uint16_t> indices_;
  Cell start_;
  Cell zipper_;
  int button_count_ = 0;
  std::vector<Pickup> pickups_;
};

/// The side of the cell that something drawn in it stands on: the first with cloth beyond it, looked for along the
/// room's starting gravity and then in turning order.
std::optional<Vec2> floor_beside(const Plan& plan, Cell cell);

}  // namespace qs::world
