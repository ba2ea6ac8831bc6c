#pragma once

#include <deque>
#include <optional>

#include "intent.hpp"
#include "quarterstitch/solver/seeker.hpp"

namespace qs::review {

/// Finds the way for a player who is lost: back to the route that it knows, or else on to the zipper.
class Replanner {
 public:
  Replanner(const solver::Seeker& seeker, const Lesson& known) : seeker_(seeker), known_(known) {}

  /// Each plan is warier than the last, or a player could try one hopeless thing for ever.
  /// Cues from that state's clock on, which are good for as long as this is.
  std::optional<Intent> plan_from(const world::State& state, solver::Manner manner, std::uint64_t max_states);

 private:
  std::optional<Intent> rejoining(const world::State& state) const;

  const solver::Seeker& seeker_;
  const Lesson& known_;
  std::deque<Lesson> detours_;
  int plans_ = 0;
};

}  // namespace qs::review
