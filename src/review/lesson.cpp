#include "lesson.hpp"

#include <algorithm>
#include <utility>

#include "quarterstitch/solver/gap.hpp"
#include "quarterstitch/world/step.hpp"

namespace qs::review {

namespace {

using world::PickupState;
using world::Ticks;

constexpr double alike = 30;  // px

}  // namespace

Lesson::Lesson(const world::Room& room, world::State from, world::Route route, Ticks until)
    : route_(std::move(route)), start_(from.clock), end_(from.clock), moments_in_(room.columns(), room.rows()) {
  for (world::State& state = from;; step(room, state, keys_at(route_, state.clock))) {
    for (std::size_t i = 0; std::ssize(taken_) < state.haul.total(); ++i) {
      if (state.pickups[i] != PickupState::waiting && std::ranges::count(taken_, i) == 0) taken_.push_back(i);
    }
    if ((state.clock - start_) % mark_spacing == 0) {
      marks_.push_back({{state.runner.position, state.runner.velocity},
                        state.runner.gravity,
                        state.turns_left,
                        state.haul.total(),
                        {state.bodies.begin(), state.bodies.end()}});
      const world::Cell cell = cell_at(state.runner.position);
      if (moments_in_.contains(cell)) moments_in_[cell].push_back(state.clock);
    }
    end_ = state.clock;
    if (state.clock >= until || state.phase != world::Phase::playing) break;
  }
}

const Lesson::Mark& Lesson::at(Ticks moment) const {
  return marks_[std::clamp<std::ptrdiff_t>((moment - start_ + mark_spacing / 2) / mark_spacing, 0,
                                           std::ssize(marks_) - 1)];
}

double Lesson::gap_at(Ticks moment, const world::State& state) const {
  constexpr double body_share = 0.25;
  const Mark& mark = at(moment);
  double gap = solver::gap_between(state.runner, mark.runner);
  for (std::size_t i = 0; i < mark.bodies.size(); ++i)
    gap += body_share * solver::gap_between(state.bodies[i], mark.bodies[i]);
  return gap;
}

bool Lesson::has_all_of(const world::State& state, int haul) const {
  return std::all_of(taken_.begin(), taken_.begin() + haul,
                     [&](std::size_t i) { return state.pickups[i] != PickupState::waiting; });
}

std::vector<Ticks> Lesson::moments_like(const world::State& state) const {
  const world::Cell cell = cell_at(state.runner.position);
  std::vector<Ticks> moments;
  if (!moments_in_.contains(cell)) return moments;
  for (auto moment = moments_in_[cell].rbegin(); moment != moments_in_[cell].rend(); ++moment) {
    const Mark& mark = at(*moment);
    if (mark.gravity == state.runner.gravity && mark.turns_left <= state.turns_left && gap_at(*moment, state) < alike &&
        has_all_of(state, mark.haul))
      moments.push_back(*moment);
  }
  return moments;
}

}  // namespace qs::review
