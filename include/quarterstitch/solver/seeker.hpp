#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::solver {

using StateTest = std::function<bool(const world::State&)>;

enum class Manner : std::uint8_t {
  quick,  ///< Takes any risk.
  wary,   ///< Prefers key changes that could be 90 ms early or late, and makes them at least 0.24 s apart.
};

struct Quest {
  world::State from;
  std::uint64_t max_states = 0;
  Manner manner = Manner::quick;
  std::optional<int> max_turns{};  ///< Counted from the room's beginning.
  float turn_cost = 0.3F;          ///< In seconds of play.
  float slip_cost = 5;             ///< The same, for each slip that a wary search foresees.
  /// The same, for each pickup. In a long room it keeps a wary search from going back over all that it has done at
  /// every risk that cannot be avoided.
  float pickup_reward = 0;

  StateTest arrives{};  ///< Where else to stop, besides in the zipper. It is asked between moves.
  StateTest shuns{};    ///< What to keep out of. It is asked every 0.02 s.
};

/// A way from a quest's state, with nothing before that state's clock.
struct Way {
  world::Route route;
  world::State end;
};

/// Many brief searches of one room, which must outlive it. Unlike `solve`, it tidies nothing, and its failures prove
/// nothing. It gives the same answers on any machine, and threads may share it.
class Seeker {
 public:
  /// Once it is told to stop, it finds nothing.
  explicit Seeker(const world::Room& room, std::stop_token stop = {});
  ~Seeker();

  std::optional<Way> seek(const Quest& quest) const;

  /// Every arrival that the quest's states are enough for. It may make for a cell instead of the zipper.
  std::vector<Way> seek_all(const Quest& quest, std::optional<world::Cell> toward = {}) const;

  const world::Room& room() const { return room_; }
  const std::stop_token& stop() const { return stop_; }

 private:
  const world::Room& room_;
  std::stop_token stop_;
  std::unique_ptr<const class Estimate> estimate_;
};

}  // namespace qs::solver
