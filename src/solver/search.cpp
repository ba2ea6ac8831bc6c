#include "search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <queue>

#include "hold.hpp"
#include "mix.hpp"
#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/world/parts/turn_budget.hpp"
#include "signature.hpp"
#include "steadiness.hpp"
#include "tally.hpp"
#include "tree.hpp"
#include "trial.hpp"

namespace qs::solver {
namespace {

using world::Key;
using world::Keys;
using world::Phase;
using world::State;

constexpr std::array<world::Ticks, 5> move_ticks_by_pace{48, 32, 16, careful_spacing, 48};

constexpr world::Ticks ticks_between_shuns = 4;
constexpr std::size_t most_nodes = 10'000'000;  // With the tables and the tree's cache, under 1 GiB.
constexpr double optimism_step = 0.004;
constexpr int expansions_between_clock_reads = 16;  // Those that play few ticks take time too.

// The priority's terms, in seconds of play.
constexpr float plain_estimate_weight = 2;
constexpr float careful_estimate_weight = 3;  // Greedier, since a state with copies costs far more.
constexpr float crowding_cost = 0.3F;         // For each earlier state in the same situation.
constexpr float crowding_growth = 0.1F;       // Each of those costs this much more than the last.
constexpr float familiarity_cost = 0.15F;     // For each with the runner, or the bodies, in the same place.
constexpr float thrift_reward = 1;
constexpr float jump_cost = 0.05F;
constexpr float change_cost = 0.02F;
constexpr float wary_change_cost = 0.2F;

struct Open {
  float priority = 0;
  float cost = 0;     ///< Time played, and fuss.
  float penalty = 0;  ///< The part of the priority that is for unsteadiness.
  NodeId id = Tree::root;

  friend bool operator<(const Open& a, const Open& b) {
    return a.priority != b.priority ? a.priority > b.priority : a.id > b.id;
  }
};

float fuss_of(Keys before, Keys after, const Search& what) {
  const Keys pressed = after.without(before);
  const float change = what.pace == Pace::wary ? wary_change_cost : change_cost;
  return (pressed.has(Key::turn) ? what.turn_cost : 0) + (pressed.has(Key::jump) ? jump_cost : 0) +
         (after != before ? change : 0);
}

/// A long wait counts for less than its time, or all else would be tried first, for as long.
float time_cost(world::Ticks ticks) {
  const double seconds = physics::to_seconds(ticks);
  return static_cast<float>(seconds <= 1 ? seconds : 2 * std::sqrt(seconds) - 1);
}

/// The most that any of a room's media lets a jump be made off the ground.
struct Leeway {
  world::Ticks coyote = 0;
  bool swims = false;
};

Leeway leeway_in(const world::Plan& plan) {
  Leeway leeway;
  const auto allow = [&](physics::Medium medium) {
    leeway = {std::max(leeway.coyote, plan.feel.in(medium).coyote), leeway.swims || plan.feel.in(medium).swims};
  };
  allow(physics::Medium::land);
  for (const world::Zone& zone : plan.zones)
    allow(world::weather_at({&zone, 1}, centre_of(box_of(zone.area)), 0).medium);
  return leeway;
}

class Searcher {
 public:
  Searcher(const world::Room& room, const State& from, const Search& what, Estimate& estimate, Coverage& coverage,
           Budget& budget)
      : room_(room),
        from_(from),
        what_(what),
        estimate_(estimate),
        coverage_(coverage),
        budget_(budget),
        tree_(room, from, what.pace, budget),
        move_ticks_(move_ticks_by_pace[static_cast<std::size_t>(what.pace)]) {}

  Finding run() {
    try {
      finding_.verdict = explore();
    } catch (const OutOfTime&) {
      finding_.verdict = Verdict::out_of_time;
    }
    if (finding_.slack >= careful_slack) finding_.verdict = Verdict::solved;
    return finding_;
  }

 private:
  Verdict explore() {
    open_.push({});
    for (int expansions = 0; !open_.empty() && finding_.slack < ample_slack; ++expansions) {
      const bool is_late = expansions % expansions_between_clock_reads == 0 && budget_.is_spent();
      if (is_late) return Verdict::out_of_time;
      if (tree_.size() > max_states_ || budget_.is_out_of_states()) return Verdict::out_of_states;
      if (tree_.size() > most_nodes) return Verdict::out_of_memory;
      const Open next = open_.top();
      open_.pop();
      visit(next);
    }
    return Verdict::exhausted;
  }

  Signature signature_of(const State& state) const {
    return solver::signature_of(room_, clocks_, state, {what_.max_turns.has_value(), budget_.wants_thimble()});
  }

  /// Copies are only played for nodes that reach the front of the queue. One that proves unsteady goes back into it.
  void visit(Open node) {
    const Runs& runs = tree_.runs_at(node.id);
    const bool is_there = has_arrived(runs.run);
    if (is_there && what_.pace != Pace::wary) return consider_route(node.id, runs);
    const Steadiness steadiness =
        what_.pace == Pace::wary ? wariness_of(runs, what_.slip_cost) : steadiness_of(runs, budget_.wants_thimble());
    if (steadiness.is_hopeless) return;
    const float surprise = steadiness.penalty - node.penalty;
    node.priority += surprise;
    node.penalty = steadiness.penalty;
    if (surprise > 0 && !open_.empty() && node < open_.top()) {
      open_.push(node);
      return;
    }
    is_there ? consider_route(node.id, runs) : expand(node, runs.run, steadiness.grade);
  }

  bool has_arrived(const State& state) const {
    return state.phase == Phase::cleared || (what_.arrives && what_.arrives(state));
  }

  /// Plays `child_` on, as `play` does. What is shunned counts as unravelling.
  world::Events play_child(Move move, world::Ticks from = 0) {
    if (!what_.shuns) return play(room_, child_, move, budget_, from);
    world::Events events;
    for (; from < move.ticks; from += ticks_between_shuns) {
      events =
          events | play(room_, child_, {move.keys, std::min(move.ticks, from + ticks_between_shuns)}, budget_, from);
      if (what_.shuns(child_)) child_.phase = Phase::unravelling;
    }
    return events;
  }

  void expand(const Open& node, const State& from, int grade) {
    const Signature signature = signature_of(from);
    changing_ = from;
    play(room_, changing_, {from.held, lead_}, budget_);
    wait_for_patch(node, signature, grade);
    const bool may_turn = !turn_refusal(room_, changing_) && from.turns < what_.max_turns.value_or(from.turns + 1);

    for (const bool turn : {false, true}) {
      if (turn && !may_turn) break;
      const bool on_wall = (from.runner.gravity.x != 0) != turn;
      for (Keys keys : {Keys{}, Keys{on_wall ? Key::up : Key::left}, Keys{on_wall ? Key::down : Key::right}}) {
        keys.set(Key::turn, turn);
        const world::Events events = try_keys(node, keys, signature.identity, grade);
        if (could_jump(turn, events)) try_keys(node, keys | Keys{Key::jump}, signature.identity, grade);
      }
    }
  }

  /// Whether the jump key might have changed a move in which that happened. In the air it would not, and half of all
  /// moves are spared.
  bool could_jump(bool turns, world::Events events) const {
    const physics::Runner& runner = changing_.runner;
    if (events.has(world::Event::land) || events.has(world::Event::jump)) return true;
    if (!turns && (runner.since_ground <= leeway_.coyote || runner.jump == physics::JumpPhase::rising)) return true;
    return leeway_.swims;
  }

  world::Events try_keys(const Open& parent, Keys keys, std::uint64_t parent_identity, int grade) {
    child_ = changing_;
    Move move{keys, 0};
    Signature signature;
    world::Events events;
    const auto is_known = [&] { return seen_.has(mix(signature.identity, grade)); };
    hold_.begin(changing_, parent_identity, keys);
    do {
      const world::Ticks played = std::max(0, move.ticks - lead_);
      move.ticks += move_ticks_;
      events = events | play_child({keys, move.ticks - lead_}, played);
      if (child_.phase == Phase::unravelling) return events;
      signature = signature_of(child_);
    } while (child_.phase == Phase::playing && child_.clock <= latest_clear &&
             hold_.goes_on(child_, signature.identity, move.ticks / move_ticks_, is_known));

    const bool holds_a_rise = changing_.runner.jump == physics::JumpPhase::rising && !keys.has(Key::turn);
    const bool is_idle_jump = keys.has(Key::jump) && !events.has(world::Event::jump) && !holds_a_rise;
    if (!is_idle_jump) add_child(parent, move, signature, grade);
    return events;
  }

  /// A short cut: ordinary moves get there too, but through a state for every 0.16 s of the fraying.
  void wait_for_patch(const Open& parent, const Signature& from, int grade) {
    const world::Ticks left = clocks_.fray_left(changing_);
    if (left <= slow_change || changing_.runner.velocity != world::Vec2{}) return;
    const auto fraying = std::ranges::count_if(changing_.patches, &world::Fuse::is_lit);
    if (patch_waits_.add(mix(from.stance, fraying, grade)) > 0) return;
    child_ = changing_;
    play_child({{}, left});
    if (child_.phase != Phase::unravelling) add_child(parent, {{}, lead_ + left}, signature_of(child_), grade);
  }

  void add_child(const Open& parent, Move move, const Signature& signature, int grade) {
    const bool changes_too_late =
        changing_.clock > world::max_route_duration - move_ticks_ && move.keys != changing_.held;
    if (changes_too_late || child_.clock > latest_clear) {
      finding_.passed_the_hour = true;
      return;
    }
    if (child_.phase != Phase::cleared && seen_.add(mix(signature.identity, grade)) > 0) return;
    const bool is_there = has_arrived(child_);
    coverage_.note(changing_, child_);
    budget_.progress.most_buttons = std::max(budget_.progress.most_buttons, child_.haul.buttons);
    const std::optional<float> left = is_there ? 0 : estimate_(child_);
    if (!left) return;

    const float cost = parent.cost + time_cost(move.ticks) + fuss_of(changing_.held, move.keys, what_);
    const float crowding = crowding_of(signature, grade);
    const float rewards = thrift() + what_.pickup_reward * static_cast<float>(child_.haul.total());
    const bool goes_first = is_there && what_.pace != Pace::wary;
    const float priority = goes_first ? std::numeric_limits<float>::lowest()
                                      : cost + estimate_weight_ * *left + crowding + parent.penalty - rewards;
    open_.push({priority, cost, parent.penalty, tree_.add(parent.id, move)});
    ++budget_.progress.states;
  }

  /// Where turns are rationed, a search that spent them at once would have every dead end to try first.
  float thrift() const {
    return room_.plan().turns ? thrift_reward * static_cast<float>(std::min(child_.turns_left, 3)) : 0;
  }

  float crowding_of(const Signature& signature, int grade) {
    const auto count = [&](std::uint64_t view) { return static_cast<float>(situations_.add(mix(view, grade))); };
    const float before = count(signature.situation);
    const float crowding = (crowding_cost + (careful_ ? 0 : crowding_growth * before)) * before;
    if (room_.bodies().empty()) return crowding;
    // Runner and bodies make endless new combinations, so what is new for either alone comes first.
    return crowding + familiarity_cost * std::min(count(signature.runner_place), count(signature.body_places));
  }

  void consider_route(NodeId id, const Runs& runs) {
    if (what_.collect) return what_.collect(runs.run, tree_.route_to(id));
    // The copies are a cheap sample, which spares most routes the full count.
    if (careful_ && finding_.route &&
        share_that_clears(room_, runs, budget_) <= std::min(finding_.slack + optimism_, 0.99))
      return;
    world::Route route = tree_.route_to(id);
    const double route_slack = careful_ ? slack(room_, from_, lasting_until(route, runs.run.clock), budget_) : 1;
    if (route_slack <= finding_.slack) {
      // Its copies were lucky early on, and so are those of the many routes that share its start.
      optimism_ += optimism_step;
      return;
    }
    finding_.slack = route_slack;
    finding_.route = std::move(route);
    finding_.end = runs.run;
    // Good enough, but worth as long again for a better one.
    if (route_slack >= careful_slack) max_states_ = std::min<std::uint64_t>(max_states_, 2 * tree_.size());
  }

  const world::Room& room_;
  const State& from_;
  const Search& what_;
  bool careful_ = what_.pace == Pace::careful;
  Estimate& estimate_;
  Coverage& coverage_;
  Budget& budget_;
  Clocks clocks_{room_, what_.timing};
  Hold hold_{clocks_, what_.timing};
  Tree tree_;
  world::Ticks move_ticks_;
  world::Ticks lead_ = lead_of(what_.pace);
  Leeway leeway_ = leeway_in(room_.plan());
  float estimate_weight_ = lead_ > 0 ? careful_estimate_weight : plain_estimate_weight;
  std::priority_queue<Open> open_;
  Tally seen_;
  Tally situations_;
  Tally patch_waits_;
  State changing_;  ///< The node being expanded, at the moment that its keys change.
  State child_;
  Finding finding_;
  double optimism_ = 0;  ///< By how much the copies' share must beat the best slack for a route to be scored.
  std::uint64_t max_states_ = what_.max_states;
};

}  // namespace

Finding search(const world::Room& room, const State& from, const Search& what, Estimate& estimate, Coverage& coverage,
               Budget& budget) {
  return Searcher(room, from, what, estimate, coverage, budget).run();
}

}  // namespace qs::solver
