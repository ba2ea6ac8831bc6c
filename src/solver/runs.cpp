#include "runs.hpp"

#include <algorithm>
#include <array>

#include "mix.hpp"
#include "quarterstitch/solver/gap.hpp"
#include "quarterstitch/solver/slack.hpp"

namespace qs::solver {

namespace {

using world::Phase;
using world::Ticks;

constexpr int careful_copies = 24;

// Wider than the even spread that slack is scored with, since a search favours routes that were lucky in its sample.
constexpr std::array<Ticks, 8> jitters{-max_jitter, -max_jitter, -2, -1, 1, 2, max_jitter, max_jitter};

constexpr Ticks wary_slip = physics::to_ticks(0.09);
constexpr Ticks wary_life = physics::to_ticks(0.7);  // After this, a player would have seen the slip and answered it.
constexpr float slips_for_a_miss = 0.5F;
constexpr float slips_for_each_px = 0.002F;

void play_after(const world::Room& room, world::State& state, Move move, Ticks delay, Budget& budget) {
  play(room, state, {state.held, delay}, budget);
  play(room, state, {move.keys, move.ticks - delay}, budget);
}

/// What a wary copy has cost, if there is no more to learn from it.
std::optional<float> slips_of(const Runs::Copy& copy, const world::State& run) {
  const world::State& state = copy.state;
  if (state.phase == Phase::unravelling || state.turns != run.turns) return 1;
  if (run.phase == Phase::cleared) return state.phase == Phase::cleared ? 0 : slips_for_a_miss;
  const double gap = gap_between(state.runner, run.runner);
  const bool has_missed = state.haul.total() < run.haul.total();
  if (state.phase == Phase::cleared || (gap < 1 && !has_missed)) return 0;
  if (run.clock - copy.parted < wary_life) return std::nullopt;
  return (has_missed ? slips_for_a_miss : 0) + slips_for_each_px * static_cast<float>(std::min(gap, 300.0));
}

void advance_warily(const world::Room& room, Runs& runs, Move move, Budget& budget) {
  for (Runs::Copy& copy : runs.copies) play_after(room, copy.state, move, wary_slip, budget);
  if (move.keys != runs.run.held) {
    for (const Ticks delay : {0, 2 * wary_slip}) {
      runs.copies.push_back({runs.run, runs.run.clock});
      play_after(room, runs.copies.back().state, move, delay, budget);
    }
  }
  play_after(room, runs.run, move, wary_slip, budget);
  if (runs.run.phase == Phase::cleared) {
    for (Runs::Copy& copy : runs.copies)
      play(room, copy.state, {move.keys.without({world::Key::turn}), wary_life}, budget);
  }
  std::erase_if(runs.copies, [&](const Runs::Copy& copy) {
    const std::optional<float> slips = slips_of(copy, runs.run);
    runs.slips += slips.value_or(0);
    return slips.has_value();
  });
}

}  // namespace

Ticks lead_of(Pace pace) {
  if (pace == Pace::wary) return wary_slip;
  return pace == Pace::careful ? max_jitter : 0;
}

Runs first_runs(const world::State& from, Pace pace) {
  return {from, std::vector<Runs::Copy>(pace == Pace::careful ? careful_copies : 0, {from, from.clock})};
}

void advance(const world::Room& room, Runs& runs, Move move, Pace pace, std::uint32_t seed, Budget& budget) {
  if (pace == Pace::wary) return advance_warily(room, runs, move, budget);
  play_after(room, runs.run, move, lead_of(pace), budget);
  int number = 0;
  for (Runs::Copy& copy : runs.copies)
    play_after(room, copy.state, move, max_jitter + jitters[mix(0, seed, ++number, 0) % jitters.size()], budget);
}

}  // namespace qs::solver
