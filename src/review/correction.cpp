#include "correction.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace qs::review {

namespace {

using world::Key;
using world::Keys;
using world::Ticks;

constexpr std::size_t cues_in_mind = 3;
constexpr Ticks least_shift = physics::to_ticks(0.02);
constexpr Ticks most_shift = physics::to_ticks(0.32);
constexpr Ticks quickest_fingers = physics::to_ticks(0.05);  // Between two cues.

// Mean gaps, in px.
constexpr double close_enough = 6;
constexpr double badly_off = 25;
constexpr double steering_trouble = 5;  // What a steer must gain, since it brings two more errors.

constexpr Keys directions{Key::left, Key::right, Key::up, Key::down};

enum class Reach : bool { alone, with_the_rest };

class Corrector {
 public:
  Corrector(const world::Room& room, Intent& intent, const Forecast& free, Ticks until)
      : room_(room), intent_(intent), free_(free), until_(until), best_(free) {
    foresee(room, intent, best_, until, std::numeric_limits<double>::infinity());
  }

  Forecast run() {
    const std::size_t first = std::ranges::lower_bound(intent_, free_.state.clock, {}, &Cue::due) - intent_.begin();
    for (std::size_t index = first; index < std::min(first + cues_in_mind, intent_.size()); ++index) {
      if (best_.cost <= cost_of(close_enough) || (index > first && intent_[index].due >= until_)) break;
      shift(index, Reach::with_the_rest);
      if (intent_[index].due < until_) shift(index, Reach::alone);
    }
    if (best_.cost > cost_of(badly_off)) steer();
    return std::move(best_);
  }

 private:
  double cost_of(double mean_gap) const { return mean_gap * (until_ - free_.state.clock) / forecast_spacing; }

  /// Takes `edited_` if it costs less.
  bool adopt(double by = 0) {
    tried_ = free_;
    foresee(room_, edited_, tried_, until_, best_.cost - by);
    if (tried_.cost >= best_.cost - by) return false;
    std::swap(best_, tried_);
    std::swap(intent_, edited_);
    return true;
  }

  bool try_shift(std::size_t index, Reach reach, Ticks by) {
    const Ticks due = intent_[index].due + by;
    const bool crowds_the_last = by < 0 && index > 0 && due < intent_[index - 1].due + quickest_fingers;
    const bool crowds_the_next = by > 0 && reach == Reach::alone && index + 1 < intent_.size() &&
                                 due > intent_[index + 1].due - quickest_fingers;
    if (due < free_.state.clock || crowds_the_last || crowds_the_next) return false;
    edited_ = intent_;
    for (std::size_t i = index; i < (reach == Reach::alone ? index + 1 : edited_.size()); ++i) {
      edited_[i].due += by;
      if (reach == Reach::with_the_rest) edited_[i].lag += by;
    }
    return adopt();
  }

  /// Goes the way that helps, by growing steps. In danger a small step may show no gain, so it tries large ones too.
  void shift(std::size_t index, Reach reach) {
    for (Ticks size = least_shift; size <= most_shift; size *= 3) {
      for (Ticks by : {size, -size}) {
        if (!try_shift(index, reach, by)) continue;
        while (std::abs(by) < most_shift && try_shift(index, reach, by)) by *= 2;
        return;
      }
      if (best_.cost <= cost_of(badly_off)) return;
    }
  }

  /// The intent with another direction held for a while, from the first free moment.
  Intent steered(Keys direction, Ticks length) const {
    const Ticks from = free_.state.clock;
    Intent intent = intent_;
    const auto split_at = [&](Ticks due) {
      const auto next = std::ranges::lower_bound(intent, due, {}, &Cue::due);
      if (next == intent.end() || next->due < due + quickest_fingers) return next - intent.begin();
      const Keys held = next == intent.begin() ? free_.state.held : std::prev(next)->keys;
      const auto added = intent.insert(next, {due, held.without({Key::turn}), next->lesson, next->lag});
      return added - intent.begin();
    };
    const auto first = split_at(from);
    const auto last = split_at(from + length);
    for (auto i = first; i < last; ++i) intent[i].keys = intent[i].keys.without(directions) | direction;
    return intent;
  }

  void steer() {
    std::vector<Intent> steers;
    for (const Keys direction : {Keys{}, Keys{Key::left}, Keys{Key::right}}) {
      for (const double seconds : {0.1, 0.2, 0.4}) steers.push_back(steered(direction, physics::to_ticks(seconds)));
    }
    double trouble = cost_of(steering_trouble);
    for (Intent& each : steers) {
      edited_ = std::move(each);
      if (adopt(trouble)) trouble = 0;
    }
  }

  const world::Room& room_;
  Intent& intent_;
  const Forecast& free_;
  Ticks until_;
  Forecast best_;
  Intent edited_;
  Forecast tried_;
};

}  // namespace

Forecast correct(const world::Room& room, Intent& intent, const Forecast& free, Ticks until) {
  return Corrector(room, intent, free, until).run();
}

}  // namespace qs::review
