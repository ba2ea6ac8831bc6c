#include "replanning.hpp"

#include <utility>

namespace qs::review {

namespace {

using world::Ticks;

constexpr Ticks rejoining_trial = physics::to_ticks(1.2);
constexpr double rejoining_gap = 25;  // px, as a mean over that trial
constexpr std::size_t most_moments_tried = 24;

}  // namespace

/// The rest of the known route, if taking it up from here would go well for a while.
std::optional<Intent> Replanner::rejoining(const world::State& state) const {
  const std::vector<Ticks> moments = known_.moments_like(state);
  const double most = rejoining_gap * rejoining_trial / forecast_spacing;
  for (std::size_t i = 0; i < moments.size(); i += 1 + moments.size() / most_moments_tried) {
    const Ticks lag = state.clock - moments[i];
    Intent intent = intent_of(known_, moments[i], lag);
    const world::Keys keys = keys_at(known_.route(), moments[i]).without({world::Key::turn});
    if (keys != state.held.without({world::Key::turn}))
      intent.insert(intent.begin(), {state.clock, keys, &known_, lag});
    Forecast forecast{state};
    foresee(seeker_.room(), intent, forecast, state.clock + rejoining_trial, most);
    if (forecast.cost <= most) return intent;
  }
  return std::nullopt;
}

std::optional<Intent> Replanner::plan_from(const world::State& state, solver::Manner manner, std::uint64_t max_states) {
  const auto rejoins = [this](const world::State& reached) { return rejoining(reached).has_value(); };
  std::optional<solver::Way> way =
      seeker_.seek({.from = state, .max_states = max_states, .manner = manner, .turn_cost = 0.6F, .arrives = rejoins});
  if (!way) return std::nullopt;

  if (way->route.empty() || way->route.front().tick > state.clock)
    way->route.insert(way->route.begin(), {state.clock, {}});
  way->route.insert(way->route.begin(), {state.clock - 1, state.held});
  const Lesson& detour = detours_.emplace_back(seeker_.room(), state, std::move(way->route), way->end.clock);
  Intent intent = intent_of(detour, state.clock - 1, 0);
  if (way->end.phase == world::Phase::cleared) return intent;

  const Intent rest = rejoining(way->end).value();
  intent.back().error = 0;  // It is no key change.
  if (rest.front().due == intent.back().due) intent.pop_back();
  intent.insert(intent.end(), rest.begin(), rest.end());
  return intent;
}

}  // namespace qs::review
