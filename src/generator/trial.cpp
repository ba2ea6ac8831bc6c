#include "trial.hpp"

#include <array>
#include <utility>

#include "quarterstitch/review/practice.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::generator {

namespace {

constexpr std::uint64_t rival_states = 8000;

/// After each batch of so many attempts at each route, the worse half is dropped.
constexpr std::array<std::size_t, 3> batches{6, 6, 12};

}  // namespace

std::vector<world::Route> rivals_in(const solver::Seeker& seeker, const review::Crew& crew) {
  const auto quest = [&](float turn_cost, float slip_cost, float pickup_reward) {
    return solver::Quest{begin(seeker.room()), rival_states, solver::Manner::wary, {}, turn_cost, slip_cost,
                         pickup_reward};
  };
  const std::array quests{quest(0.3F, 20, 30), quest(1.5F, 8, 12)};
  std::vector<world::Route> routes;
  for (const auto& way :
       crew.map("finding routes", quests.size(), [&](std::size_t i) { return seeker.seek(quests[i]); })) {
    if (way) routes.push_back(lasting_until(way->route, way->end.clock));
  }
  return routes;
}

double best_clear_rate(const solver::Seeker& seeker, const std::vector<world::Route>& routes,
                       const review::Crew& crew) {
  std::vector<review::Player> players;
  players.reserve(routes.size());
  for (const world::Route& route : routes) players.emplace_back(seeker, route, review::average_hands);
  review::Practice practice(std::move(players), [](std::size_t index) { return static_cast<std::uint32_t>(index); });
  for (const std::size_t batch : batches) practice.play_round(batch, crew);
  return practice.clear_rate();
}

}  // namespace qs::generator
