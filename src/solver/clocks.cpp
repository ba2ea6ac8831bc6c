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

// The most that changes within one exact moment, unless that would make it shorter than a move.
constexpr double moth_step = 10;   // px
constexpr double gust_step = 100;  // px/s^2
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

double length_of(world::Vec2 v) { return std::sqrt(dot(v, v)); }

}  // namespace

bool Clocks::Rhythm::is_slow() const { return physics::to_ticks(period / rough_phases) > slow_change; }

std::int64_t Clocks::Rhythm::phase(const world::State& state) const {
  const double seconds = physics::to_seconds(is_moth ? state.moths.flown : state.age);
  return static_cast<std::int64_t>(seconds / period * rough_phases) % rough_phases;
}

Clocks::Clocks(const world::Room& room, Timing timing) : timing_(timing), step_(never) {
  const world::Plan& plan = room.plan();
  const auto add = [&](Rhythm rhythm, double steps) {
    const auto is_same = [&](const Rhythm& each) {
      return each.period == rhythm.period && each.is_moth == rhythm.is_moth;
    };
    if (std::ranges::none_of(rhythms_, is_same)) rhythms_.push_back(rhythm);
    step_ = std::min(step_, step_for(rhythm.period, steps));
  };
  for (const world::Moth& moth : plan.moths) {
    if (moth.from == moth.to) continue;
    add({moth.period, true}, length_of(centre_of(moth.to) - centre_of(moth.from)) / 2 / moth_step);
    moth_cycle_ = with_period(moth_cycle_, moth.period);
  }
  for (const world::Zone& zone : plan.zones) {
    if (zone.gust == world::Vec2{}) continue;
    add({zone.period, false}, length_of(zone.gust) / gust_step);
    gust_cycle_ = with_period(std::max(gust_cycle_, moth_cycle_), zone.period);
  }
  std::ranges::stable_sort(rhythms_, std::greater(), &Rhythm::period);
  const world::Ticks fray = physics::to_ticks(plan.fray_delay);
  if (fray > slow_change && !room.patches().empty()) slow_fray_ = fray;
}

std::uint64_t Clocks::moment(const world::State& state) const {
  if (timing_ == Timing::exact) return mix(0, state.moths.flown % moth_cycle_ / step_, era(state));
  std::uint64_t hash = 0;
  for (const Rhythm& rhythm : rhythms_) hash = mix(hash, rhythm.phase(state));
  return hash;
}

std::int64_t Clocks::era(const world::State& state) const {
  if (timing_ == Timing::rough) return rhythms_.front().phase(state);
  return (gust_cycle_ > 1 ? state.age % gust_cycle_ : state.moths.flown % moth_cycle_) / step_;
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
