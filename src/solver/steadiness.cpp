#include "steadiness.hpp"

#include <algorithm>

#include "quarterstitch/solver/gap.hpp"

namespace qs::solver {
namespace {

using world::Phase;
using world::State;

constexpr double astray = 150;  // px

// In seconds of play.

constexpr float all_lost_cost = 40;
constexpr float spread_cost = 0.16F;  // For each px that the mean copy is from the true run.

bool is_lost(const State& copy, const State& run, bool with_thimble) {
  return copy.phase == Phase::unravelling || copy.turns != run.turns || copy.haul.total() < run.haul.total() ||
         (with_thimble && run.has_thimble() && !copy.has_thimble()) ||
         gap_between(copy.runner, run.runner) > 2 * astray;
}

}  // namespace

Steadiness wariness_of(const Runs& runs, float slip_cost) {
  return {.penalty = slip_cost * runs.slips, .grade = std::min(static_cast<int>(2 * runs.slips), 3)};
}

Steadiness steadiness_of(const Runs& runs, bool with_thimble) {
  const std::vector<Runs::Copy>& copies = runs.copies;
  if (copies.empty()) return {};
  const State& run = runs.run;
  int lost = 0;
  double spread = 0;
  for (const auto& [copy, parted] : copies) {
    if (copy.phase == Phase::cleared) continue;
    if (is_lost(copy, run, with_thimble)) {
      ++lost;
      continue;
    }
    double gap = gap_between(copy.runner, run.runner);
    for (std::size_t i = 0; i < run.bodies.size(); ++i) gap += gap_between(copy.bodies[i], run.bodies[i]) / 4;
    spread += std::min(gap, astray);
  }
  const auto count = static_cast<float>(copies.size());
  const float mean_spread = static_cast<float>(spread) / count;
  const float lost_share = static_cast<float>(lost) / count;
  return {.penalty = all_lost_cost * lost_share + spread_cost * mean_spread,
          .grade = (lost + 1) / 2 * 4 + (mean_spread > 6 ? 1 : 0) + (mean_spread > 18 ? 1 : 0),
          .is_hopeless = lost_share > 0.6F};
}

double share_that_clears(const world::Room& room, const Runs& runs, Budget& budget) {
  const Move hold_on{runs.run.held.without({world::Key::turn}), physics::to_ticks(1)};
  const auto cleared = std::ranges::count_if(runs.copies, [&](Runs::Copy copy) {
    play(room, copy.state, hold_on, budget);
    return copy.state.phase == Phase::cleared;
  });
  return static_cast<double>(cleared) / static_cast<double>(runs.copies.size());
}

}  // namespace qs::solver
