#include "quarterstitch/review/player.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "correction.hpp"
#include "quarterstitch/world/random.hpp"
#include "quarterstitch/world/replay.hpp"
#include "replanning.hpp"

namespace qs::review {

namespace {

using physics::to_ticks;
using solver::Manner;
using world::Key;
using world::Phase;
using world::Ticks;

constexpr Ticks between_looks = to_ticks(0.15);
constexpr double lost_gap = 120;  // px
constexpr Ticks between_replans = to_ticks(0.5);
constexpr int most_replans = 30;
constexpr Ticks spare_time = to_ticks(40);  // Beyond three times the route's own.

struct Effort {
  Manner manner;
  std::uint64_t states;
};

/// Each time that it finds no way, it thinks harder. After the last, it gives up.
constexpr std::array efforts{Effort{Manner::wary, 1000}, Effort{Manner::quick, 2000}, Effort{Manner::quick, 10'000}};

constexpr std::size_t tries_in_the_air = 2;  // Then it waits to see where it lands.

enum class Eyes : bool { shut, open };

class Playthrough {
 public:
  Playthrough(const solver::Seeker& seeker, const Lesson& lesson, Hands hands, std::uint32_t seed)
      : seeker_(seeker),
        room_(seeker.room()),
        hands_(hands),
        delay_(to_ticks(hands.delay)),
        random_(seed),
        replanner_(seeker, lesson),
        intent_(intent_of(lesson, -1, 0)),
        last_moment_(3 * lesson.end() + spare_time),
        attempt_{.end = begin(room_)} {}

  Attempt play_from(const world::State& state) {
    state_ = state;
    last_moment_ += state.clock;
    for (const Effort effort : efforts) {
      if (std::optional<Intent> fresh = replanner_.plan_from(state, effort.manner, effort.states)) {
        intent_ = std::move(*fresh);
        return play(Eyes::open);
      }
    }
    return std::move(attempt_);
  }

  Attempt play(Eyes eyes) {
    while (state_.phase == Phase::playing && state_.clock < last_moment_ && failures_ < efforts.size() &&
           !seeker_.stop().stop_requested()) {
      if (eyes == Eyes::open && state_.clock % between_looks == 0) look();
      const world::Keys keys = press();
      record(attempt_.route, state_.clock, keys);
      step(room_, state_, keys);
    }
    if (state_.phase == Phase::cleared) attempt_.ending = Ending::cleared;
    if (state_.phase == Phase::unravelling) {
      attempt_.ending = Ending::unravelled;
      attempt_.trouble = {state_.clock, state_.runner.position};
    }
    return std::move(attempt_);
  }

 private:
  /// Cues are made in their order, each with its own error.
  world::Keys press() {
    const world::Keys held = state_.held.without({Key::turn});
    Cue& next = intent_.front();
    if (!next.error)
      next.error = static_cast<Ticks>(std::lround(random_.normal() * hands_.error * physics::ticks_per_second));
    if (intent_.size() == 1 || next.due + *next.error > state_.clock) return held;
    const world::Keys keys = next.keys;
    intent_.erase(intent_.begin());
    return keys;
  }

  Forecast expected_at(Ticks moment) const {
    Forecast forecast{state_};
    Intent overdue_first = intent_;
    Ticks earliest = state_.clock;
    for (Cue& cue : overdue_first) {
      if (cue.due >= earliest) break;
      cue.due = earliest++;
    }
    foresee(room_, overdue_first, forecast, moment, std::numeric_limits<double>::infinity());
    forecast.cost = 0;
    return forecast;
  }

  void look() {
    const Forecast free = expected_at(state_.clock + delay_);
    if (free.state.phase != Phase::playing) return;
    const Forecast outcome = correct(room_, intent_, free, state_.clock + foresight);
    const bool is_lost = outcome.unravels() || outcome.last_gap > lost_gap;
    if (is_lost && state_.clock >= next_replan_) replan();
  }

  /// Thinking takes as long again as reacting.
  void replan() {
    const world::State from = expected_at(state_.clock + 2 * delay_).state;
    const bool is_grounded = from.runner.grounded;
    if (from.phase != Phase::playing || (!is_grounded && failures_in_the_air_ == tries_in_the_air)) return;
    next_replan_ = state_.clock + between_replans;
    if (failures_ + failures_in_the_air_ == 0) attempt_.trouble = {state_.clock, state_.runner.position};
    std::size_t& failures = is_grounded ? failures_ : failures_in_the_air_;
    const Effort effort = efforts[failures];
    const auto fresh =
        attempt_.replans < most_replans ? replanner_.plan_from(from, effort.manner, effort.states) : std::nullopt;
    if (!fresh) {
      ++failures;
      return;
    }
    failures_ = failures_in_the_air_ = 0;
    ++attempt_.replans;
    intent_.erase(std::ranges::lower_bound(intent_.begin(), intent_.end() - 1, from.clock, {}, &Cue::due),
                  intent_.end());
    // Straying from the old way no longer counts.
    for (Cue& cue : intent_) cue = {cue.due, cue.keys, fresh->front().lesson, 0, cue.error};
    intent_.insert(intent_.end(), fresh->begin(), fresh->end());
  }

  const solver::Seeker& seeker_;
  const world::Room& room_;
  Hands hands_;
  Ticks delay_;
  world::Random random_;
  Replanner replanner_;
  Intent intent_;  ///< The cues not yet made.
  Ticks last_moment_;
  Attempt attempt_;
  world::State& state_ = attempt_.end;
  Ticks next_replan_ = 0;
  std::size_t failures_ = 0;  ///< Searches from the ground that have found no way, since the last that did.
  std::size_t failures_in_the_air_ = 0;
};

}  // namespace

Player::Player(const solver::Seeker& seeker, const world::Route& route, Hands hands)
    : seeker_(seeker),
      lesson_(std::make_shared<const Lesson>(seeker.room(), begin(seeker.room()), route, default_end(route))),
      hands_(hands) {}

Attempt Player::attempt(std::uint32_t seed) const {
  return Playthrough(seeker_, *lesson_, hands_, seed).play(Eyes::open);
}

Attempt Player::attempt_blind(std::uint32_t seed) const {
  return Playthrough(seeker_, *lesson_, hands_, seed).play(Eyes::shut);
}

Attempt Player::go_on_from(const world::State& state, std::uint32_t seed) const {
  return Playthrough(seeker_, *lesson_, hands_, seed).play_from(state);
}

}  // namespace qs::review
