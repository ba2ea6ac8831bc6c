#include "quarterstitch/solver/solve.hpp"

#include <algorithm>
#include <stdexcept>

#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/world/check.hpp"
#include "quarterstitch/world/replay.hpp"
#include "search.hpp"
#include "tidy.hpp"
#include "trial.hpp"

namespace qs::solver {
namespace {

// In states.
constexpr std::uint64_t longest_brisk_search = 60'000;
constexpr std::uint64_t longest_coarse_search = 150'000;

// A search flies whenever flying is quicker, so a route that turns is checked against brief searches that may turn
// less. They are bounded in states, not time, so that the result is the same on every run.
constexpr std::uint64_t search_on_foot = 400;
constexpr std::uint64_t brief_search = 2000;
constexpr std::uint64_t brief_careful_search = 15'000;

constexpr float dear_turn = 2;  // In seconds of play: a route should walk where it can.

class Solver {
 public:
  Solver(const world::Room& room, const Options& options, Budget& budget)
      : room_(room),
        options_(options),
        from_(once_back(room, options.from ? *options.from : begin(room))),
        budget_(budget),
        estimate_(room, budget),
        coverage_(room, from_) {}

  Result run() {
    if (from_.turns > options_.max_turns.value_or(from_.turns)) return {};
    std::optional<Solution> best;
    try {
      const Finding first = find_any(options_.max_turns);
      if (!first.route) return failure(first);
      best = proved(first, Clutter::turns);
      improve(*best);
    } catch (const OutOfTime&) {
      if (!best) return {.verdict = Verdict::out_of_time};
    }
    best->is_fewest = best->is_fewest || best->turns == from_.turns;
    return {.verdict = Verdict::solved, .solution = best};
  }

 private:
  Finding find(const Search& what) { return search(room_, from_, what, estimate_, coverage_, budget_); }

  void improve(Solution& best) {
    const auto turns_made = [&] { return best.turns - from_.turns; };
    if (turns_made() > 1) try_briefly(best, {pace_, from_.turns, search_on_foot});
    while (turns_made() > 0 && try_briefly(best, {pace_, best.turns - 1, brief_search, dear_turn / 2})) {
    }
    best = tidy(std::move(best), Clutter::all);
    measure(best);
    while (turns_made() > 0 && options_.fewest_turns && shed_a_turn(best)) {
    }
    if (options_.careful) make_careful(best);
  }

  Solution tidy(Solution solution, Clutter clutter) {
    solution = tidied(room_, from_, std::move(solution), clutter, budget_);
    solution.route = lasting_until(std::move(solution.route), solution.time);
    return solution;
  }

  Solution proved(const Finding& found, Clutter clutter, std::optional<double> slack = {}) {
    world::State end = from_;
    budget_.allow_a_replay();
    if (!clears(room_, end, *found.route, latest_clear, budget_))
      throw std::logic_error("a found route did not replay");
    return tidy({.route = *found.route, .time = end.clock, .turns = end.turns, .slack = slack}, clutter);
  }

  /// Each search is finer than the last, and only the finest may say that all was tried.
  Finding find_any(std::optional<int> max_turns) {
    Finding found = find({Pace::brisk, max_turns, longest_brisk_search});
    if (found.route) return found;
    pace_ = Pace::coarse;
    found = find({Pace::coarse, max_turns, longest_coarse_search});
    if (found.route) return found;
    const std::uint64_t states_before = budget_.progress.states;
    found = find({Pace::fine, max_turns});
    if (found.verdict == Verdict::exhausted && Clocks(room_, Timing::rough).are_running()) {
      const Search exact{.pace = Pace::fine, .max_turns = max_turns, .timing = Timing::exact};
      const std::uint64_t states = budget_.progress.states - states_before;
      if (fails_even_when_eased(exact, std::max(longest_coarse_search, 2 * states))) return {};
      found = find(exact);
    }
    if (found.verdict == Verdict::exhausted && found.passed_the_hour) found.verdict = Verdict::out_of_time;
    return found;
  }

  /// Takes out what keeps time and only ever hurts, which spares trying every moment in a room whose trouble lies
  /// elsewhere.
  bool fails_even_when_eased(Search what, std::uint64_t max_states) {
    world::Plan plan = room_.plan();
    for (const world::Part* part : room_.parts()) part->take_out(plan);
    if (plan == room_.plan()) return false;
    const world::Room easier(std::move(plan));
    Coverage apart(easier, from_);
    what.max_states = max_states;
    const Finding found = search(easier, from_, what, estimate_, apart, budget_);
    budget_.progress.most_buttons = coverage_.most_buttons();
    return found.verdict == Verdict::exhausted && !found.passed_the_hour;
  }

  /// At once, since the next search may take all the time that is left.
  void measure(Solution& solution) {
    if (options_.careful) solution.slack = slack(room_, from_, solution.route, budget_);
  }

  bool try_briefly(Solution& best, const Search& what) {
    const Finding fewer = find(what);
    if (fewer.route) best = proved(fewer, Clutter::turns);
    return fewer.route.has_value();
  }

  bool shed_a_turn(Solution& best) {
    const Finding fewer = find_any(best.turns - 1);
    best.is_fewest = fewer.verdict == Verdict::exhausted;
    if (!fewer.route) return false;
    best = proved(fewer, Clutter::all);
    measure(best);
    return true;
  }

  /// Where the search finds nothing steadier, the plain route stands.
  void make_careful(Solution& best) {
    Finding steady =
        find({Pace::careful, best.turns, options_.fewest_turns ? unbounded : brief_careful_search, dear_turn});
    if (steady.verdict != Verdict::solved) {
      Finding freer = find({Pace::careful, options_.max_turns, unbounded, dear_turn / 2});
      if (freer.slack > steady.slack) steady = std::move(freer);
    }
    if (!steady.route) return;
    Solution careful = proved(steady, Clutter::all, steady.slack);
    careful.is_fewest = best.is_fewest && careful.turns == best.turns;
    if (steady.verdict == Verdict::solved || careful.slack >= best.slack) best = careful;
  }

  Result failure(const Finding& finding) const {
    Result result = coverage_.failure(finding.verdict);
    result.passed_the_hour = finding.passed_the_hour;
    if (options_.thimble && (!coverage_.has_held_thimble() || result.missed.value().tile == world::Tile::zipper)) {
      result.missed = {room_.thimble().value(), world::Tile::thimble};
      result.missed_alone = coverage_.has_held_thimble();
    }
    return result;
  }

  const world::Room& room_;
  const Options& options_;
  world::State from_;
  Budget& budget_;
  Estimate estimate_;
  Coverage coverage_;
  Pace pace_ = Pace::brisk;  ///< Of the brief searches.
};

}  // namespace

Options within_states(std::uint64_t max_states, std::stop_token stop) {
  return {.time_limit = no_time_limit,
          .max_states = max_states,
          .on_progress = [stop = std::move(stop)](const Progress&) { return !stop.stop_requested(); }};
}

Result solve(const world::Room& room, const Options& options) {
  if (const std::vector<world::Problem> walled = find_walled_off(room.plan()); !walled.empty()) {
    return {.verdict = Verdict::walled_off, .missed = Missed{walled.front().other, walled.front().tile}};
  }
  if (options.thimble) {
    if (!room.thimble()) throw std::invalid_argument("the room has no thimble to look for");
    if (const std::optional<world::Cell> walled = walled_off_thimble(room.plan()))
      return {.verdict = Verdict::walled_off, .missed = Missed{*walled, world::Tile::thimble}};
  }
  Budget budget(options);
  Result result = Solver(room, options, budget).run();
  budget.is_spent();  // Brings the time up to date.
  result.progress = budget.progress;
  return result;
}

}  // namespace qs::solver
