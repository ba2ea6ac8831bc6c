#include "tidy.hpp"

#include <algorithm>

#include "quarterstitch/solver/slack.hpp"
#include "trial.hpp"

namespace qs::solver {
namespace {

using world::Key;
using world::Keys;
using world::Route;

constexpr world::Ticks long_stretch = physics::to_ticks(0.9);

/// The route as if the keys in `group` had not changed at `index`: they stay as they were until they next change.
Route without_change(const Route& route, std::size_t index, Keys group) {
  const auto in_group = [&](Keys keys) { return keys.without(keys.without(group)); };
  const Keys before = in_group(index == 0 ? Keys{} : route[index - 1].keys);
  const Keys after = in_group(route[index].keys);
  Route edited(route.begin(), route.begin() + static_cast<std::ptrdiff_t>(index));
  bool undoing = true;
  for (std::size_t i = index; i < route.size(); ++i) {
    undoing = undoing && in_group(route[i].keys) == after;
    record(edited, route[i].tick, undoing ? route[i].keys.without(group) | before : route[i].keys);
  }
  return edited;
}

/// The route with `cut` ticks taken out of the stretch that ends at `index`.
Route with_less_time(const Route& route, std::size_t index, world::Ticks cut) {
  Route edited;
  for (std::size_t i = 0; i < route.size(); ++i) record(edited, route[i].tick - (i >= index ? cut : 0), route[i].keys);
  return edited;
}

class Tidier {
 public:
  Tidier(const world::Room& room, const world::State& from, Solution solution, Clutter clutter, Budget& budget)
      : room_(room),
        from_(from),
        clutter_(clutter),
        budget_(budget),
        best_(std::move(solution)),
        latest_finish_(best_.time + (best_.time - from.clock) / 10 + physics::to_ticks(0.25)),
        least_slack_(std::min(best_.slack.value_or(0), ample_slack)) {}

  /// Tries each change once, and says whether any went.
  bool pass() {
    const Route& route = best_.route;
    world::State before = from_;  // An edit leaves the run alone up to the change that it undoes.
    bool improved = clutter_ == Clutter::all && !route.empty() &&
                    accept(with_less_time(route, 0, route.front().tick - from_.clock), before);
    for (std::size_t index = 0; index < route.size();) {
      clears(room_, before, route, route[index].tick, budget_);
      if (undo_any(index, before)) {
        improved = true;
      } else {
        ++index;
      }
    }
    return improved;
  }

  const Solution& best() const { return best_; }

 private:
  bool undo_any(std::size_t index, const world::State& before) {
    const Route& route = best_.route;
    const Keys earlier = index == 0 ? Keys{} : route[index - 1].keys;
    if (!earlier.has(Key::turn) && accept(without_change(route, index, {Key::turn}), before))
      return true;  // Turn is always let go.
    if (clutter_ == Clutter::turns) return false;
    const Keys directions{Key::left, Key::right, Key::up, Key::down};
    for (const Keys group : {Keys{Key::jump}, directions}) {
      if (accept(without_change(route, index, group), before)) return true;
    }
    // Undone hops can leave the runner standing about, and a wait may be longer than it need be.
    const world::Ticks stretch = index + 1 < route.size() ? route[index + 1].tick - route[index].tick : 0;
    return stretch >= long_stretch && accept(with_less_time(route, index + 1, stretch / 3), before);
  }

  bool accept(Route edited, const world::State& before) {
    if (edited == best_.route) return false;
    world::State end = before;
    if (!clears(room_, end, edited, latest_finish_, budget_) || end.turns > best_.turns) return false;
    if (end.clock > latest_clear) return false;
    std::optional<double> steadiness;
    if (best_.slack) {
      if (!is_unhurried(edited)) return false;
      steadiness = slack(room_, from_, lasting_until(edited, end.clock), budget_);
      if (steadiness < least_slack_) return false;
    }
    best_ = {.route = std::move(edited), .time = end.clock, .turns = end.turns, .slack = steadiness};
    return true;
  }

  const world::Room& room_;
  const world::State& from_;
  Clutter clutter_;
  Budget& budget_;
  Solution best_;
  world::Ticks latest_finish_;
  double least_slack_;
};

}  // namespace

Solution tidied(const world::Room& room, const world::State& from, Solution solution, Clutter clutter, Budget& budget) {
  Tidier tidier(room, from, std::move(solution), clutter, budget);
  try {
    while (tidier.pass()) {
    }
  } catch (const OutOfTime&) {  // Every edit so far was played to the end.
  }
  return tidier.best();
}

}  // namespace qs::solver
