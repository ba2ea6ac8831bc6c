#include "quarterstitch/solver/slack.hpp"

#include <algorithm>

#include "mix.hpp"
#include "trial.hpp"

namespace qs::solver {
namespace {

constexpr int replays = 100;

world::Route jittered(const world::Route& route, int seed) {
  world::Route moved;
  for (const world::KeyChange& change : route) {
    // A line that changes nothing is no key change, and must not shift the draws of those that are.
    if (change.keys == (moved.empty() ? world::Keys{} : moved.back().keys)) continue;
    const auto draw = static_cast<world::Ticks>(mix(0, seed, std::ssize(moved), 0) % (2 * max_jitter + 1));
    const world::Ticks earliest = moved.empty() ? 0 : moved.back().tick + 1;
    moved.push_back({std::max(earliest, change.tick + draw - max_jitter), change.keys});
  }
  return moved;
}

}  // namespace

double slack(const world::Room& room, const world::State& from, const world::Route& route, Budget& budget,
             std::optional<world::Ticks> until) {
  int cleared = 0;
  for (int seed = 0; seed < replays; ++seed) {
    world::State state = from;
    if (clears(room, state, jittered(route, seed), until.value_or(default_end(route)), budget)) ++cleared;
  }
  return static_cast<double>(cleared) / replays;
}

double slack(const world::Room& room, const world::Route& route, std::optional<world::Ticks> until) {
  Budget endless;
  return slack(room, begin(room), route, endless, until);
}

double thimble_slack(const world::Room& room, const world::Route& route) {
  Budget endless(true);
  return slack(room, begin(room), route, endless);
}

bool is_unhurried(const world::Route& route) {
  world::Keys held;
  world::Ticks last_change = -careful_spacing;
  for (const world::KeyChange& change : route) {
    if (change.keys != held && change.keys != held.without({world::Key::turn})) {
      if (change.tick - last_change < careful_spacing) return false;
      last_change = change.tick;
    }
    held = change.keys;
  }
  return true;
}

}  // namespace qs::solver
