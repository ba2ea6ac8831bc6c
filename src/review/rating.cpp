#include "quarterstitch/review/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "quarterstitch/review/practice.hpp"
#include "quarterstitch/world/replay.hpp"
#include "seeds.hpp"
#include "way_of.hpp"

namespace qs::review {

namespace {

using solver::Way;

constexpr std::uint64_t solving_states = 600'000;
constexpr std::uint64_t wary_states = 50'000;
constexpr std::uint64_t careful_states = 40'000;

/// A wary search's costs, as in a `Quest`.
struct Style {
  float turn_cost;
  float slip_cost;
  float pickup_reward;
};

/// Each gives a route of another kind: flying or walking, bold or timid. No one is best in most rooms.
constexpr auto styles =
    std::to_array<Style>({{0.7F, 40, 0}, {0.3F, 20, 30}, {1.5F, 15, 0}, {1.5F, 8, 12}, {0.3F, 4, 0}});

/// After each round of so many attempts at each way, the worse half is dropped.
constexpr std::array<std::size_t, 3> practice_rounds{10, 20, 40};

std::optional<Way> wary_way(const solver::Seeker& seeker, const Style& style) {
  std::optional<Way> way = seeker.seek({.from = begin(seeker.room()),
                                        .max_states = wary_states,
                                        .manner = solver::Manner::wary,
                                        .turn_cost = style.turn_cost,
                                        .slip_cost = style.slip_cost,
                                        .pickup_reward = style.pickup_reward});
  if (way) way->route = lasting_until(std::move(way->route), way->end.clock);
  return way;
}

/// Where two do equally well the earlier is played, so the solver's plain route, which is the most hurried, comes last.
void find_ways(const solver::Seeker& seeker, const Settings& settings, const Crew& crew, Rating& rating) {
  const world::Room& room = seeker.room();
  std::vector<std::optional<Way>> found = crew.map("finding routes", styles.size() + 2, [&](std::size_t index) {
    if (index > 0 && index <= styles.size()) return wary_way(seeker, styles[index - 1]);
    solver::Options options = solver::within_states(index == 0 ? careful_states : solving_states, crew.stop);
    options.careful = index == 0;
    const solver::Result result = solve(room, options);
    if (!options.careful) rating.search = result;
    return result.solution ? way_of(room, result.solution->route) : std::nullopt;
  });
  found.insert(found.begin(), way_of(room, settings.proof));
  rating.proof_clears = found.front().has_value();
  for (std::optional<Way>& way : found) {
    if (way && std::ranges::count(rating.ways, way->route, &Way::route) == 0) rating.ways.push_back(std::move(*way));
  }
}

/// Gives the index of the way that clears most often.
std::size_t practise(std::vector<Player> players, std::uint32_t seed, const Crew& crew) {
  Practice practice(std::move(players),
                    [seed](std::size_t index) { return seed_for(seed, Occasion::practice, index); });
  for (const std::size_t tries : practice_rounds) {
    if (!practice.is_settled()) practice.play_round(tries, crew);
  }
  return practice.best();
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
  const std::size_t best = practise(std::move(players), settings.seed, crew);
  std::swap(rating.ways.front(), rating.ways[best]);
  play_on(seeker, rating, settings, crew);
  return rating;
}

void play_on(const solver::Seeker& seeker, Rating& rating, const Settings& settings, const Crew& crew) {
  const Player player(seeker, rating.ways.front().route, settings.hands);
  const std::size_t made = rating.attempts.size();
  rating.attempts.resize(settings.attempts);
  crew.for_each("playing", rating.attempts.size() - made, [&](std::size_t index) {
    rating.attempts[made + index] = player.attempt(seed_for(settings.seed, Occasion::counted, made + index));
  });
}

}  // namespace qs::review
