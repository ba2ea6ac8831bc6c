#pragma once

#include "clocks.hpp"
#include "tally.hpp"

namespace qs::solver {

/// Decides how long a move goes on. One move often leads only to a state that is known: on frost or with a slow feel
/// the runner has hardly stirred, or it stands waiting for something to pass. The keys are then held until that
/// changes, or the search would take the road for a dead end.
class Hold {
 public:
  Hold(const Clocks& clocks, Timing timing) : clocks_(clocks), timing_(timing) {}

  void begin(const world::State& from, std::uint64_t identity, world::Keys keys);

  /// Whether to hold the keys for another move, now that so many have led to `state`. `is_known()` says whether
  /// the search has been there.
  template <class IsKnown>
  bool goes_on(const world::State& state, std::uint64_t identity, int moves, IsKnown is_known) {
    const bool is_unchanged = identity == identity_;
    if (is_unchanged && (moves % moves_between_looks != 0 || has_crept(state))) return true;
    return may_wait_ && (is_unchanged || is_known()) && waits_on(state, identity);
  }

 private:
  static constexpr int moves_between_looks = 8;

  bool has_crept(const world::State& state);
  bool waits_on(const world::State& state, std::uint64_t identity);

  const Clocks& clocks_;
  Timing timing_;
  Tally waited_out_;  ///< States, with the keys held, from which a wait has lasted to the end of the era.

  std::uint64_t identity_ = 0;
  world::Keys keys_;
  world::Vec2 place_;
  std::int64_t era_ = 0;
  bool may_wait_ = false;
  double furthest_ = 0;  ///< From `place_`, squared.
  std::vector<std::uint64_t> waited_in_;
};

}  // namespace qs::solver
