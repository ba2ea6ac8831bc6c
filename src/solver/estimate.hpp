#pragma once

#include <unordered_map>

#include "budget.hpp"
#include "distance_field.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::solver {

/// A guess at the seconds left to play: tile distance at run speed through the best order of the buttons to the
/// zipper, plus each unpressed pad's distance from a weight.
class Estimate {
 public:
  /// If the budget runs out while it is being made, it is unfinished and must not be used.
  Estimate(const world::Room& room, Budget& budget);

  /// For a search that is only to get to one cell.
  Estimate(const world::Room& room, world::Cell target) : room_(room), only_target_({room, target}) {}

  /// Nothing if the room can no longer be cleared.
  std::optional<float> operator()(const world::State& state);

 private:
  struct Target {
    std::optional<int> pickup;  ///< Its place in `Room::pickups()`, unless it is the thimble.
    world::Cell cell;
    DistanceField field;

    bool is_waiting(const world::State& state) const {
      return (pickup ? state.pickups[*pickup] : state.thimble) == world::PickupState::waiting;
    }
  };

  float through_buttons(const world::State& state, const Spot& runner);
  float best_order(unsigned left, int from);
  float spanning_tree(const world::State& state);
  float to_spools(const world::State& state, const Spot& runner) const;
  std::optional<float> to_pads(const world::State& state) const;

  const world::Room& room_;
  std::optional<DistanceField> only_target_;
  bool wants_thimble_ = false;
  std::vector<Target> buttons_;  ///< And last the thimble, if it is wanted.
  std::vector<Target> pads_;
  std::vector<Target> spools_;
  std::vector<DistanceField> zipper_rests_;
  std::vector<float> along_track_;  ///< From each rest to the last.

  std::vector<float> best_orders_;                  ///< By buttons left and button last taken; -1 until needed.
  std::unordered_map<std::uint64_t, float> trees_;  ///< By buttons left, where there are too many to order.
};

}  // namespace qs::solver
