#include "tour.hpp"

#include <algorithm>
#include <array>

#include "quarterstitch/generator/generate.hpp"
#include "quarterstitch/solver/gap.hpp"
#include "quarterstitch/solver/seeker.hpp"
#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::generator {

namespace {

using world::Phase;
using world::State;
using world::Ticks;

constexpr std::array<std::uint64_t, 2> leg_states{1200, 4500};  // The second, if the first finds nothing.
constexpr std::size_t most_ways = 40;
constexpr std::size_t legs_kept = 2;
constexpr float thrift = 4;  // How much dearer a turn is, where they are rationed.
constexpr int party_size = 16;
constexpr int least_party = 11;
constexpr int most_dead_ends = 2;
constexpr double still = 10;  // px/s. The wind never leaves the runner quite alone.
constexpr Ticks longest_stop = physics::to_ticks(1.5);
constexpr double astray = 120;  // px

struct Gait {
  float turn_cost;
  float slip_cost;
};

/// Both would sooner walk than fly, as people would.
constexpr auto gaits = std::to_array<Gait>({{1, 12}, {2.5F, 5}});

/// The tour so far, and the same played with unsteady hands.
struct Party {
  world::Route route;
  State leader;
  std::vector<State> followers;  ///< Those that have kept up.
  double spread = 0;             ///< The mean of their gaps from the leader, in px.

  /// In followers. Each key change is another chance to slip.
  double steadiness() const {
    return static_cast<double>(followers.size()) - spread / 10 - static_cast<double>(route.size()) / 4;
  }
};

int gains_of(const State& state) { return state.haul.buttons + state.haul.pads + state.zipper.stops_reached; }

class Guide {
 public:
  Guide(const world::Room& room, const review::Crew& crew) : room_(room), seeker_(room, crew.stop), crew_(crew) {}

  /// Goes on with the steadiest leg, and when that leads nowhere, with the next.
  std::optional<world::Route> lead(const world::Route& opening, Ticks until) const {
    std::vector<Party> parties{
        {continued(opening, until, {}), replay(room_, opening, until), std::vector(party_size, begin(room_))}};
    follow(parties.front(), 0);
    for (int dead_ends = 0; dead_ends < most_dead_ends && !parties.empty();) {
      const Party party = std::move(parties.back());
      parties.pop_back();
      if (party.leader.phase != Phase::cleared) {
        std::vector<Party> legs = legs_from(party);
        dead_ends += legs.empty() ? 1 : 0;
        std::ranges::move(legs, std::back_inserter(parties));
        continue;
      }
      world::Route route = lasting_until(party.route, party.leader.clock);
      if (solver::slack(room_, route) >= least_slack) return route;
      ++dead_ends;
    }
    return std::nullopt;
  }

 private:
  /// The few steadiest that end in different ways: the steadiest last.
  std::vector<Party> legs_from(const Party& party) const {
    std::vector<Party> all;
    for (const std::uint64_t states : leg_states) {
      const auto walk_with = [&](std::size_t index) { return ways_on(party.leader, gaits[index], states); };
      std::vector<solver::Way> ways;
      for (std::vector<solver::Way>& some : crew_.map("touring", gaits.size(), walk_with))
        std::ranges::move(some, std::back_inserter(ways));
      all = crew_.map("touring", ways.size(), [&](std::size_t index) { return after(party, ways[index]); });
      std::erase_if(all, [](const Party& leg) { return std::ssize(leg.followers) < least_party; });
      if (!all.empty()) break;
    }
    std::ranges::stable_sort(all, std::greater(), &Party::steadiness);
    std::vector<Party> few;
    for (Party& leg : all) {
      const auto ends_alike = [&](const Party& other) {
        return other.leader.runner.gravity == leg.leader.runner.gravity &&
               solver::gap_between(other.leader.runner, leg.leader.runner) < astray;
      };
      if (few.size() < legs_kept && std::ranges::none_of(few, ends_alike)) few.insert(few.begin(), std::move(leg));
    }
    return few;
  }

  /// With every key let go.
  std::optional<State> at_rest(State state) const {
    for (Ticks tick = 0; tick < longest_stop && state.phase == Phase::playing; ++tick) {
      step(room_, state, {});
      if (is_at_rest(state)) return state;
    }
    return std::nullopt;
  }

  /// Those that win something, and can end at rest.
  std::vector<solver::Way> ways_on(const State& from, Gait gait, std::uint64_t states) const {
    const auto arrives = [&](const State& state) {
      return gains_of(state) > gains_of(from) && state.runner.grounded && at_rest(state).has_value();
    };
    std::vector<solver::Way> ways = seeker_.seek_all({.from = from,
                                                      .max_states = states,
                                                      .manner = solver::Manner::wary,
                                                      .turn_cost = gait.turn_cost * (room_.plan().turns ? thrift : 1),
                                                      .slip_cost = gait.slip_cost,
                                                      .pickup_reward = gait.slip_cost,
                                                      .arrives = arrives});
    ways.resize(std::min(ways.size(), most_ways));
    return ways;
  }

  Party after(const Party& party, const solver::Way& way) const {
    Party leg{continued(party.route, party.leader.clock, way.route), way.end, party.followers};
    if (leg.leader.phase != Phase::cleared) {
      record(leg.route, way.end.clock, {});
      leg.leader = at_rest(way.end).value();
    }
    follow(leg, party.leader.clock);
    return leg;
  }

  /// Plays the followers on from that tick, and drops those that do not keep up.
  void follow(Party& party, Ticks from) const {
    const State& leader = party.leader;
    const Ticks until = leader.clock + (leader.phase == Phase::cleared ? longest_stop : 0);
    world::Random random(from);
    double gaps = 0;
    auto left = std::ssize(party.followers);
    std::erase_if(party.followers, [&](State& state) {
      if (left < least_party) return true;  // The leg is no good, whatever the rest do.
      world::Route jittered = party.route;
      for (world::KeyChange& change : jittered)
        change.tick += change.tick > from ? random.between(-solver::max_jitter, solver::max_jitter) : 0;
      while (state.clock < until && state.phase == Phase::playing) step(room_, state, keys_at(jittered, state.clock));
      const double gap = state.phase == Phase::playing ? solver::gap_between(state.runner, leader.runner) : 0;
      const bool is_lost = state.phase != leader.phase || state.haul != leader.haul || gap > astray;
      gaps += is_lost ? 0 : gap;
      left -= is_lost ? 1 : 0;
      return is_lost;
    });
    party.spread = gaps / party_size;
  }

  const world::Room& room_;
  solver::Seeker seeker_;
  const review::Crew& crew_;
};

}  // namespace

std::optional<world::Route> find_tour(const world::Room& room, const review::Crew& crew, const world::Route& opening,
                                      Ticks until) {
  return Guide(room, crew).lead(opening, until);
}

bool is_at_rest(const State& state) {
  const physics::Runner& runner = state.runner;
  return state.held.empty() && runner.grounded && dot(runner.velocity, runner.velocity) < still * still;
}

}  // namespace qs::generator
