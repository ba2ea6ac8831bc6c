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
  Tidier(const world::Room& room, Route route, bool careful)
      : room_(room),
        route_(std::move(route)),
        careful_(careful),
        finish_(replay(room, route_, world::max_route_duration)) {
    latest_finish_ = finish_.clock + finish_.clock / 10 + physics::to_ticks(0.25);
    if (careful) least_slack_ = std::min(slack(room, this->route()), ample_slack);
  }

  /// Tries each change once, and says whether any went.
  bool pass(Budget& budget) {
    world::State before = begin(room_);  // An edit leaves the run alone up to the change that it undoes.
    bool improved = !route_.empty() && accept(with_less_time(route_, 0, route_.front().tick), before);
    for (std::size_t index = 0; index < route_.size() && !budget.is_spent();) {
      clears(room_, before, route_, route_[index].tick);
      if (undo_any(index, before)) {
        improved = true;
      } else {
        ++index;
      }
    }
    return improved;
  }

  Route route() const { return lasting_until(route_, finish_.clock); }

 private:
  bool undo_any(std::size_t index, const world::State& before) {
    const Keys earlier = index == 0 ? Keys{} : route_[index - 1].keys;
    const Keys directions{Key::left, Key::right, Key::up, Key::down};
    for (const Keys group : {Keys{Key::turn}, Keys{Key::jump}, directions}) {
      if (group == Keys{Key::turn} && earlier.has(Key::turn)) continue;  // Turn is always let go.
      if (accept(without_change(route_, index, group), before)) return true;
    }
    // Undone hops can leave the runner standing about.
    const world::Ticks stretch = index + 1 < route_.size() ? route_[index + 1].tick - route_[index].tick : 0;
    return stretch >= long_stretch && accept(with_less_time(route_, index + 1, stretch / 3), before);
  }

  bool accept(Route edited, const world::State& before) {
    if (edited == route_) return false;
    world::State state = before;
    if (!clears(room_, state, edited, latest_finish_) || state.turns > finish_.turns) return false;
    if (careful_ && (!is_unhurried(edited) || slack(room_, lasting_until(edited, state.clock)) < least_slack_))
      return false;
    route_ = std::move(edited);
    finish_ = state;
    return true;
  }

  const world::Room& room_;
  Route route_;
  bool careful_;
  world::State finish_;
  world::Ticks latest_finish_ = 0;
  double least_slack_ = 0;
};

}  // namespace

Route tidied(const world::Room& room, Route route, bool careful, Budget& budget) {
  Tidier tidier(room, std::move(route), careful);
  while (tidier.pass(budget)) {
  }
  return tidier.route();
}

}  // namespace qs::solver
