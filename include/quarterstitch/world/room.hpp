#pragma once

#include <cstdint>
#include <vector>

#include "quarterstitch/world/flags.hpp"
#include "quarterstitch/world/parts/pickups.hpp"
#include "quarterstitch/world/plan.hpp"

namespace qs::world {

/// How far beyond the grid a centre may go, in tiles, before the runner unravels or a body vanishes.
inline constexpr int margin_beyond_grid = 2;

/// Out of any view, and out of the runner's reach.
inline constexpr Cell far_off{-4 * max_room_side, -4 * max_room_side};

/// `other_tiles` are all but air, cloth, the start and needles.
enum class Near : std::uint8_t { needles, other_tiles };

/// A plan, with the tables that `step` looks things up in. It never changes, so threads may share one.
class Room {
 public:
  /// Throws `std::invalid_argument` unless the plan `can_be_stepped`. `check` says what is wrong with it.
  explicit Room(Plan plan);

  /// For showing a plan that is not finished. A start or a zipper that it lacks lies `far_off`, and bodies past the
  /// limit are left out. Its parts must be on the grid, and its feel must have its jumps.
  static Room of_draft(Plan plan);

  /// Such a room can be stepped and drawn, but not searched.
  bool is_draft() const { return is_draft_; }

  const Plan& plan() const { return plan_; }
  int columns() const { return plan_.tiles.columns(); }
  int rows() const { return plan_.tiles.rows(); }
  Box bounds() const { return {{0, 0}, Vec2{1.0 * columns(), 1.0 * rows()} * physics::tile_size}; }
  bool is_lost(Vec2 centre) const { return !contains(bounds_with_margin_, centre); }

  /// Beyond the grid is air.
  Tile tile(Cell cell) const { return plan_.tiles.at_or(cell, Tile::air); }

  bool has(Tile kind) const { return kinds_.has(kind); }

  /// What a body centred in this cell could touch. On most ticks it is nothing, and there is no need to look further.
  Flags<Near> nearby(Cell cell) const { return near_.at_or(cell, {Near::needles, Near::other_tiles}); }

  /// The kinds that it has, in the order of `all_parts`.
  const std::vector<const Part*>& parts() const { return parts_; }

  Cell start() const { return start_; }
  Cell zipper() const { return zipper_; }
  std::optional<Cell> thimble() const { return thimble_; }
  int button_count() const { return button_count_; }
  int pad_count() const { return pad_count_; }

  /// Each list is in reading order, as its twin in `State` is.
  const std::vector<Pickup>& pickups() const { return pickups_; }
  const std::vector<Cell>& flowers() const { return flowers_; }
  const std::vector<Cell>& patches() const { return patches_; }
  const std::vector<Cell>& bodies() const { return bodies_; }

  /// For a pickup, flower or patch, its place in that list. For a seam, a number that joined tiles share.
  int index_at(Cell cell) const { return indices_[cell]; }

 private:
  struct Unchecked {};
  Room(Plan plan, Unchecked /*tag*/);
  void list_tile(Cell cell, Tile tile);
  void number_seams();

  Plan plan_;
  bool is_draft_ = false;
  Grid<std::uint16_t> indices_;
  Grid<Flags<Near>> near_;
  Flags<Tile> kinds_;
  Box bounds_with_margin_;
  Cell start_ = far_off;
  Cell zipper_ = far_off;
  std::optional<Cell> thimble_;
  int button_count_ = 0;
  int pad_count_ = 0;
  std::vector<const Part*> parts_;
  std::vector<Pickup> pickups_;
  std::vector<Cell> flowers_;
  std::vector<Cell> patches_;
  std::vector<Cell> bodies_;
};

/// The side of the cell that something in it stands on: the first with cloth beyond it, looked for along the room's
/// starting gravity and then in turning order.
std::optional<Vec2> floor_beside(const Plan& plan, Cell cell);

}  // namespace qs::world
