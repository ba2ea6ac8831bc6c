#include "intent.hpp"

#include <algorithm>
#include <array>

#include "quarterstitch/world/step.hpp"

namespace qs::review {

namespace {

using world::Key;
using world::Ticks;

// In px.
constexpr double widest_gap = 300;
constexpr double missed_pickup = 150;
constexpr double wrong_gravity = 100;
constexpr double unravelling = 5000;

constexpr Ticks grace = physics::to_ticks(0.15);  // A pickup or a turn that is only this late is not yet missed.

double gap_from(const Cue& next, const world::State& state) {
  const Lesson& lesson = *next.lesson;
  const Ticks moment = state.clock - next.lag;
  if (moment < lesson.start()) return 0;
  const bool has_missed = state.haul.total() < lesson.at(moment - grace).haul || moment > lesson.end() + grace;
  const bool is_turned_amiss = std::ranges::none_of(
      std::array{-grace, 0, grace}, [&](Ticks off) { return lesson.at(moment + off).gravity == state.runner.gravity; });
  return std::min(lesson.gap_at(moment, state), widest_gap) + (has_missed ? missed_pickup : 0) +
         (is_turned_amiss ? wrong_gravity : 0);
}

}  // namespace

Intent intent_of(const Lesson& lesson, Ticks after, Ticks lag) {
  Intent intent;
  world::Keys held = keys_at(lesson.route(), after);
  for (const auto& [tick, keys] : lesson.route()) {
    if (tick <= after || tick >= lesson.end()) continue;
    const world::Keys tapped = held.has(Key::turn) ? keys.without({Key::turn}) : keys;
    if (tapped != held.without({Key::turn})) intent.push_back({tick + lag, tapped, &lesson, lag});
    held = keys;
  }
  intent.push_back({lesson.end() + lag, held.without({Key::turn}), &lesson, lag});
  return intent;
}

void foresee(const world::Room& room, const Intent& intent, Forecast& forecast, Ticks until, double most) {
  world::State& state = forecast.state;
  auto next = std::ranges::lower_bound(intent, state.clock, {}, &Cue::due);
  while (state.clock < until && state.phase == world::Phase::playing && forecast.cost <= most) {
    const bool is_due = next != intent.end() && next->due <= state.clock;
    step(room, state, is_due ? next++->keys : state.held.without({Key::turn}));
    if (state.phase == world::Phase::cleared) forecast.last_gap = 0;
    if (forecast.unravels()) forecast.cost += unravelling;
    if (state.clock % forecast_spacing != 0 || state.phase != world::Phase::playing) continue;
    forecast.last_gap = gap_from(next != intent.end() ? *next : intent.back(), state);
    forecast.cost += forecast.last_gap;
  }
}

}  // namespace qs::review
