#include "quarterstitch/review/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "quarterstitch/world/replay.hpp"
#include "seeds.hpp"

namespace qs::review {

namespace {

using solver::Way;

constexpr std::uint64_t solving_states = 600'000;
constexpr std::uint64_t wary_states = 60'000;

/// In seconds of play. Each gives a route of another kind: one that flies, one that walks, and those between.
constexpr std::array turn_costs{0.2F, 0.7F, 1.5F, 3.0F};

/// After each round of so many attempts at each way, the worse half is dropped.
constexpr std::array<std::size_t, 3> practice_rounds{12, 20, 40};

std::optional<Way> way_of(const world::Room& room, const std::optional<world::Route>& route) {
  if (!route) return std::nullopt;
  world::State end = replay(room, *route);
  if (end.phase != world::Phase::cleared || end.unravels > 0) return std::nullopt;
  return Way{*route, std::move(end)};
}

void find_ways(const solver::Seeker& seeker, const Settings& settings, const Crew& crew, Rating& rating) {
  const world::Room& room = seeker.room();
  std::vector<std::optional<Way>> found = crew.map("finding routes", 1 + turn_costs.size(), [&](std::size_t index) {
    if (index > 0) {
      std::optional<Way> way = seeker.seek({.from = begin(room),
                                            .max_states = wary_states,
                                            .manner = solver::Manner::wary,
                                            .turn_cost = turn_costs[index - 1]});
      if (way) way->route = lasting_until(std::move(way->route), way->end.clock);
      return way;
    }
    rating.search = solve(room, solver::within_states(solving_states, crew.stop));
    return rating.search.solution ? way_of(room, rating.search.solution->route) : std::nullopt;
  });
  std::ranges::rotate(found, found.begin() + 1);  // Ties go to the earlier, and the solver's is the most hurried.
  found.insert(found.begin(), way_of(room, settings.proof));
  rating.proof_clears = found.front().has_value();
  for (std::optional<Way>& way : found) {
    if (way && std::ranges::count(rating.ways, way->route, &Way::route) == 0) rating.ways.push_back(std::move(*way));
  }
}

/// Gives the index of the way that clears most often.
std::size_t practise(const std::vector<Player>& players, std::uint32_t seed, const Crew& crew) {
  std::vector<std::size_t> left(players.size());
  std::iota(left.begin(), left.end(), 0);
  std::vector<int> clears(players.size());
  std::size_t tried = 0;
  for (const std::size_t tries : practice_rounds) {
    if (left.size() == 1) break;
    const std::vector<Ending> endings = crew.map("practising", left.size() * tries, [&](std::size_t index) {
      return players[left[index / tries]].attempt(seed_for(seed, Occasion::practice, tried + index % tries)).ending;
    });
    for (std::size_t index = 0; index < endings.size(); ++index)
      clears[left[index / tries]] += endings[index] == Ending::cleared ? 1 : 0;
    tried += tries;
    std::ranges::stable_sort(left, std::greater(), [&](std::size_t way) { return clears[way]; });
    left.resize((left.size() + 1) / 2);
  }
  return left.front();
}

}  // namespace

double Rating::share_that(Ending ending) const {
  if (attempts.empty()) return 0;
  return static_cast<double>(std::ranges::count(attempts, ending, &Attempt::ending)) /
         static_cast<double>(attempts.size());
}

double Rating::difficulty() const { return std::round(100 - 90 * clear_rate()) / 10; }

Rating rate(const solver::Seeker& seeker, const Settings& settings, const Crew& crew) {
  Rating rating;
  find_ways(seeker, settings, crew, rating);
  if (rating.ways.empty()) return rating;

  std::vector<Player> players;
  players.reserve(rating.ways.size());
  for (const Way& way : rating.ways) players.emplace_back(seeker, way.route, settings.hands);
  const std::size_t best = practise(players, settings.seed, crew);
  std::swap(rating.ways.front(), rating.ways[best]);
  rating.attempts = crew.map("playing", settings.attempts, [&](std::size_t index) {
    return players[best].attempt(seed_for(settings.seed, Occasion::counted, index));
  });
  return rating;
}

}  // namespace qs::review
