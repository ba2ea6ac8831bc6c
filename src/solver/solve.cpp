#include "quarterstitch/solver/solve.hpp"

#include <algorithm>
#include <stdexcept>

#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/world/replay.hpp"
#include "search.hpp"
#include "tidy.hpp"
#include "walled_off.hpp"

namespace qs::solver {
namespace {

constexpr std::uint64_t longest_coarse_search = 150'000;  // In states.

// A search flies whenever flying is quicker, so a route that turns is checked against brief searches that may turn
// less. They are bounded in states, not time, so that the result is the same on every run.
constexpr std::uint64_t brief_search = 4000;
constexpr std::uint64_t brief_careful_search = 15'000;

constexpr float dear_turn = 2;  // In seconds of play: a careful route should walk where it can.

class Solver {
 public:
  Solver(const world::Room& room, const Options& options, Budget& budget)
      : room_(room), options_(options), budget_(budget), estimate_(room, budget) {}

  Result run() {
    const Finding first = find_any(options_.max_turns);
    if (!first.route) return failure(first);

    Solution best = proved(*first.route, /*careful=*/false);
    if (best.turns > 1) try_briefly(best, 0);
    while (best.turns > 4 && try_briefly(best, best.turns - 4)) {  // Four turns come full circle.
    }
    while (best.turns > 0 && (options_.fewest_turns ? shed_a_turn(best) : try_briefly(best, best.turns - 1))) {
    }
    best.is_fewest = best.is_fewest || best.turns == 0;
    if (options_.careful) make_careful(best);
    return {.verdict = Verdict::solved, .solution = best};
  }

 private:
  Finding find(const Search& what) { return search(room_, what, estimate_, budget_); }

  Solution proved(const world::Route& found, bool careful) {
    world::Route route = tidied(room_, found, careful, budget_);
    const world::State end = replay(room_, route);
    if (end.phase != world::Phase::cleared || end.unravels > 0) throw std::logic_error("a found route did not replay");

    Solution solution{.route = std::move(route), .time = end.clock, .turns = end.turns};
    if (careful) solution.slack = slack(room_, solution.route);
    return solution;
  }

  Finding find_any(std::optional<int> max_turns) {
    Finding coarse = find({Pace::coarse, max_turns, longest_coarse_search});
    if (coarse.route) return coarse;
    Finding fine = find({Pace::fine, max_turns});
    for (std::size_t i = 0; i < fine.ever_taken.size(); ++i)
      fine.ever_taken[i] = fine.ever_taken[i] || coarse.ever_taken[i];
    return fine;
  }

  /// Replaces `best` with what was found, if anything was.
  bool adopt(Solution& best, const Finding& finding) {
    if (finding.route) best = proved(*finding.route, /*careful=*/false);
    return finding.route.has_value();
  }

  bool try_briefly(Solution& best, int turns) { return adopt(best, find({Pace::coarse, turns, brief_search})); }

  bool shed_a_turn(Solution& best) {
    const Finding fewer = find_any(best.turns - 1);
    best.is_fewest = fewer.verdict == Verdict::exhausted;
    return adopt(best, fewer);
  }

  /// Where the search finds nothing steadier, the plain route stands.
  void make_careful(Solution& best) {
    best.slack = slack(room_, best.route);
    Finding steady =
        find({Pace::careful, best.turns, options_.fewest_turns ? unbounded : brief_careful_search, dear_turn});
    if (steady.verdict != Verdict::solved) {
      Finding freer = find({Pace::careful, options_.max_turns, unbounded, dear_turn / 2});
      if (freer.slack > steady.slack) steady = std::move(freer);
    }
    if (!steady.route) return;
    Solution careful = proved(*steady.route, /*careful=*/true);
    careful.is_fewest = best.is_fewest && careful.turns == best.turns;
    if (steady.verdict == Verdict::solved || careful.slack >= best.slack) best = careful;
  }

  Result failure(const Finding& finding) const {
    Result result{.verdict = finding.verdict};
    const std::vector<world::Pickup>& pickups = room_.pickups();
    for (const bool alone : {false, true}) {
      for (std::size_t i = 0; i < pickups.size(); ++i) {
        const bool missed = alone ? finding.furthest.pickups[i] == world::PickupState::waiting : !finding.ever_taken[i];
        if (!missed || pickups[i].tile == world::Tile::spool) continue;
        result.missed = {pickups[i].cell, pickups[i].tile};
        result.missed_alone = alone;
        return result;
      }
    }
    result.missed = {zipper_rest(room_, static_cast<int>(room_.plan().track.stops.size())), world::Tile::zipper};
    return result;
  }

  const world::Room& room_;
  const Options& options_;
  Budget& budget_;
  Estimate estimate_;
};

}  // namespace

Result solve(const world::Room& room, const Options& options) {
  if (const std::optional<Missed> missed = find_walled_off(room)) {
    return {.verdict = Verdict::walled_off, .missed = missed};
  }
  Budget budget(options);
  Result result = Solver(room, options, budget).run();
  budget.is_spent();  // Brings the time up to date.
  result.progress = budget.progress;
  return result;
}

}  // namespace qs::solver
