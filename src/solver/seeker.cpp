#include "quarterstitch/solver/seeker.hpp"

#include <utility>

#include "quarterstitch/world/replay.hpp"
#include "search.hpp"

namespace qs::solver {

namespace {

Budget budget_until(const std::stop_token& stop) { return Budget(within_states(unbounded, stop)); }

Search search_for(const Quest& quest) {
  return {.pace = quest.manner == Manner::wary ? Pace::wary : Pace::brisk,
          .max_turns = quest.max_turns,
          .max_states = quest.max_states,
          .turn_cost = quest.turn_cost,
          .slip_cost = quest.slip_cost,
          .pickup_reward = quest.pickup_reward,
          .arrives = quest.arrives,
          .shuns = quest.shuns};
}

Finding pursue(const world::Room& room, const world::State& from, const Search& what, Estimate estimate,
               const std::stop_token& stop) {
  Budget budget = budget_until(stop);
  Coverage coverage(room, from);
  return search(room, once_back(room, from), what, estimate, coverage, budget);
}

}  // namespace

Seeker::Seeker(const world::Room& room, std::stop_token stop) : room_(room), stop_(std::move(stop)) {
  Budget budget = budget_until(stop_);
  estimate_ = std::make_unique<const Estimate>(room, budget);
}

Seeker::~Seeker() = default;

std::optional<Way> Seeker::seek(const Quest& quest) const {
  Finding found = pursue(room_, quest.from, search_for(quest), *estimate_, stop_);
  if (!found.route) return std::nullopt;
  return Way{std::move(*found.route), std::move(found.end)};
}

std::vector<Way> Seeker::seek_all(const Quest& quest, std::optional<world::Cell> toward) const {
  std::vector<Way> ways;
  Search what = search_for(quest);
  what.collect = [&](const world::State& end, world::Route route) { ways.push_back({std::move(route), end}); };
  pursue(room_, quest.from, what, toward ? Estimate(room_, *toward) : *estimate_, stop_);
  return ways;
}

}  // namespace qs::solver
