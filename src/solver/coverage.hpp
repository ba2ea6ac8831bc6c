#pragma once

#include <vector>

#include "quarterstitch/solver/solve.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::solver {

/// How far the searches of a room have got, from which a failure is explained.
class Coverage {
 public:
  Coverage(const world::Room& room, const world::State& from);

  void note(const world::State& before, const world::State& state);

  /// Held at once by any state.
  int most_buttons() const { return most_buttons_; }

  bool has_held_thimble() const { return has_held_thimble_; }

  /// With what was missed by the least distance: of all that was never reached, or failing that of all that the
  /// furthest state lacked, or failing that the zipper.
  Result failure(Verdict verdict) const;

 private:
  using Visits = world::Grid<std::uint8_t>;

  void visit(Visits& visits, world::Vec2 point) const;
  world::Grid<int> distances_from(const Visits& visits) const;
  std::optional<Missed> nearest(const std::vector<bool>& taken, const Visits& runner, const Visits& weights) const;

  const world::Room& room_;
  Visits by_runner_;
  Visits by_weights_;
  std::vector<bool> ever_taken_;  ///< By `Room::pickups()`.
  world::State furthest_;         ///< The first with the most buttons and pads.
  int most_buttons_ = 0;
  int most_pads_ = 0;
  int most_stops_ = 0;
  bool has_held_thimble_ = false;
};

}  // namespace qs::solver
