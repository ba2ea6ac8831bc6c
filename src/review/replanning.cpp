#include "replanning.hpp"

#include <algorithm>
#include <utility>

namespace qs::review {

namespace {

using world::Ticks;

constexpr Ticks first_trial = physics::to_ticks(1.2);
constexpr Ticks longest_trial = physics::to_ticks(3);

constexpr double rejoining_gap = 25;  // px, as a mean over that trial
constexpr std::size_t most_moments_tried = 24;

// With each plan that is made.
constexpr Ticks trial_growth = physics::to_ticks(0.2);
constexpr std::uint64_t states_growth = 300;
constexpr float slip_cost_growth = 2;

}  // namespace

/// The rest of the known route, if taking it up from here would go well for a while.
std::optional<Intent> Replanner::rejoining(const world::State& state) const {
  const std::vector<Ticks> moments = known_.moments_like(state);
  const Ticks trial = std::min(longest_trial, first_trial + plans_ * trial_growth);
  const double most = rejoining_gap * trial / forecast_spacing;
  for (std::size_t i = 0; i < moments.size(); i += 1 + moments.size() / most_moments_tried) {
    const Ticks lag = state.clock - moments[i];
    Intent intent = intent_of(known_, moments[i], lag);
    const world::Keys keys = keys_at(known_.route(), moments[i]).without({world::Key::turn});
    if (keys != state.held.without({world::Key::turn}))
      intent.insert(intent.begin(), {state.clock, keys, &known_, lag});
    Forecast forecast{state};
    foresee(seeker_.room(), intent, forecast, state.clock + trial, most);
    if (forecast.cost <= most) return intent;
  }
  return std::nullopt;
}

std::optional<Intent> Replanner::plan_from(const world::State& state, solver::Manner manner, std::uint64_t max_states) {
  const auto rejoins = [this](const world::State& reached) { return rejoining(reached).has_value(); };
  const std::uint64_t more_states = manner == solver::Manner::wary ? states_growth * plans_ : 0;
  solver::Quest quest{
      .from = state, .max_states = max_states + more_states, .manner = manner, .turn_cost = 0.6F, .arrives = rejoins};
  quest.slip_cost += slip_cost_growth * static_cast<float>(plans_);
  std::optional<solver::Way> way = seeker_.seek(quest);
  if (!way) return std::nullopt;

  if (way->route.empty() || way->route.front().tick > state.clock)
    way->route.insert(way->route.begin(), {state.clock, {}});
  way->route.insert(way->route.begin(), {state.clock - 1, state.held});
  const Lesson& detour = detours_.emplace_back(seeker_.room(), state, std::move(way->route), way->end.clock);
  Intent intent = intent_of(detour, state.clock - 1, 0);
  const Intent rest = way->end.phase == world::Phase::cleared ? Intent{} : rejoining(way->end).value();
  ++plans_;
  if (rest.empty()) return intent;
  intent.back().error = 0;  // It is no key change.
  if (rest.front().due == intent.back().due) intent.pop_back();
  intent.insert(intent.end(), rest.begin(), rest.end());
  return intent;
}

}  // namespace qs::review
