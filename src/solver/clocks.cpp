#include "clocks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "mix.hpp"
#include "trial.hpp"

namespace qs::solver {
namespace {

constexpr int rough_phases = 12;

// An exact moment is one step of a rhythm, unless that would make it shorter than a move.
constexpr std::int64_t shortest_step = 16;

constexpr std::int64_t never = 2 * latest_clear;

/// After how many ticks something of this period, and something that repeats after `cycle`, repeat together.
std::int64_t with_period(std::int64_t cycle, double period) {
  const double ticks = period * physics::ticks_per_second;
  const bool is_whole = std::abs(ticks - std::round(ticks)) < 1e-6;
  return is_whole && cycle < never ? std::min(std::lcm(cycle, std::int64_t{std::llround(ticks)}), never) : never;
}

/// For a swing that reaches `steps` either side of its middle.
std::int64_t step_for(double period, double steps) {
  const double phases = std::max<double>(rough_phases, 2 * std::numbers::pi * steps);
  return std::max(shortest_step, static_cast<std::int64_t>(period * physics::ticks_per_second / phases));
}

}  // namespace

bool Clocks::Rhythm::is_slow() const { return physics::to_ticks(period / rough_phases) > slow_change; }

std::int64_t Clocks::Rhythm::phase(const world::State& state) const {
  const double seconds = physics::to_seconds(keeper->clock(state));
  return static_cast<std::int64_t>(seconds / period * rough_phases) % rough_phases;
}

Clocks::Clocks(const world::Room& room, Timing timing) : timing_(timing), step_(never) {
  const world::Plan& plan = room.plan();
  std::int64_t together = 1;
  for (const world::Part* part : room.parts()) {
    const std::vector<world::Rhythm> rhythms = part->rhythms(plan);
    for (const world::Rhythm& rhythm : rhythms) {
      const auto is_same = [&](const Rhythm& each) { return each.period == rhythm.period && each.keeper == part; };
      if (std::ranges::none_of(rhythms_, is_same)) rhythms_.push_back({rhythm.period, part});
      step_ = std::min(step_, step_for(rhythm.period, rhythm.steps));
      together = with_period(together, rhythm.period);
    }
    if (!rhythms.empty()) cycles_.push_back({part, together});
  }
  std::ranges::stable_sort(rhythms_, std::greater(), &Rhythm::period);
  const world::Ticks fray = physics::to_ticks(plan.fray_delay);
  if (fray > slow_change && !room.patches().empty()) slow_fray_ = fray;
}

std::int64_t Clocks::exact_phase(const Cycle& cycle, const world::State& state) const {
  return cycle.keeper->clock(state) % cycle.length / step_;
}

std::uint64_t Clocks::moment(const world::State& state) const {
  std::uint64_t hash = 0;
  if (timing_ == Timing::exact) {
    for (const Cycle& cycle : cycles_) hash = mix(hash, exact_phase(cycle, state));
  } else {
    for (const Rhythm& rhythm : rhythms_) hash = mix(hash, rhythm.phase(state));
  }
  return hash;
}

std::int64_t Clocks::era(const world::State& state) const {
  return timing_ == Timing::rough ? rhythms_.front().phase(state) : exact_phase(cycles_.back(), state);
}

std::uint64_t Clocks::season(const world::State& state) const {
  std::uint64_t hash = 0;
  for (auto rhythm = rhythms_.begin(); rhythm != rhythms_.end() && rhythm->is_slow(); ++rhythm) {
    hash = mix(hash, rhythm->phase(state));
  }
  if (slow_fray_ == 0) return hash;
  return mix(hash, std::ranges::count_if(state.patches, [&](world::Fuse fuse) { return fuse.is_over(slow_fray_); }));
}

world::Ticks Clocks::fray_left(const world::State& state) const {
  if (slow_fray_ == 0) return 0;
  world::Ticks longest_burnt = -1;
  for (const world::Fuse fuse : state.patches) {
    if (!fuse.is_over(slow_fray_)) longest_burnt = std::max(longest_burnt, fuse.ticks());
  }
  return longest_burnt < 0 ? 0 : slow_fray_ - longest_burnt;
}

}  // namespace qs::solver
