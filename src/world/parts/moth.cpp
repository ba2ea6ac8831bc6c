#include "quarterstitch/world/parts/moth.hpp"

#include <algorithm>
#include <cmath>

#include "digest.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/sine.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

Vec2 moth_position(const Moth& moth, Ticks flown) {
  const double cycles = physics::to_seconds(flown) / moth.period + moth.phase;
  const double share = (1 + sine_of_cycles(cycles - 0.25)) / 2;
  const Vec2 offset = (centre_of(moth.to) - centre_of(moth.from)) * share;
  return centre_of(moth.from) + Vec2{physics::quantised(offset.x), physics::quantised(offset.y)};
}

namespace {

Area cells_under(const Moth& moth) {
  const auto [left, right] = std::minmax(moth.from.column, moth.to.column);
  const auto [top, bottom] = std::minmax(moth.from.row, moth.to.row);
  return {left, top, right - left + 1, bottom - top + 1};
}

Box beat_of(const Moth& moth) { return box_of(cells_under(moth)); }

Box sting_of(const Moth& moth, const State& state) { return square(moth_position(moth, state.moths.flown), moth_size); }

class MothRules final : public Part {
 public:
  int count(const Plan& plan) const override { return static_cast<int>(plan.moths.size()); }

  void reset(const Room& /*room*/, State& state) const override { state.moths = {}; }

  void advance(const Room& /*room*/, State& state, Events& events) const override {
    constexpr Ticks ready = moth_stillness + moth_recovery;
    MothClock& moths = state.moths;
    moths.since_stilled = std::min(moths.since_stilled + 1, ready);
    if (events.has(Event::turn) && moths.since_stilled == ready) {
      moths.since_stilled = 0;
      events.add(Event::moth_still);
    }
    if (!moths.is_still()) ++moths.flown;
  }

  bool hurts(const Room& room, const State& state, const Box& box) const override {
    if (state.moths.is_still()) return false;
    return std::ranges::any_of(room.plan().moths, [&](const Moth& moth) {
      return overlaps(box, beat_of(moth)) && overlaps(box, sting_of(moth, state));
    });
  }

  Harm harm() const override { return {"moth", "a moth"}; }

  void hash(const State& state, Digest& digest) const override {
    digest.add(state.moths.flown, state.moths.since_stilled);
  }

  void fingerprint(const Plan& plan, Digest& digest) const override {
    digest.add(plan.moths.size());
    for (const auto& [from, to, period, phase] : plan.moths) digest.add(from, to, period, phase);
  }

  void add_hit_boxes(const Room& room, const State& state, const Box& /*view*/,
                     std::vector<HitBox>& boxes) const override {
    for (const Moth& moth : room.plan().moths)
      boxes.push_back({sting_of(moth, state), idle_unless(!state.moths.is_still(), Role::sharp)});
  }

  std::vector<Placement> placements(const Plan& plan) const override {
    std::vector<Placement> all;
    for (int index = 0; index < count(plan); ++index) {
      all.push_back({{this, index, "from"}, area_of(plan.moths[index].from)});
      all.push_back({{this, index, "to"}, area_of(plan.moths[index].to)});
    }
    return all;
  }

  std::vector<Threat> threats(const Room& room) const override {
    std::vector<Threat> all;
    for (const Moth& moth : room.plan().moths) all.push_back({beat_of(moth), physics::to_ticks(moth.period)});
    return all;
  }

  void sketch(const State& state, Sketch& sketch) const override {
    sketch.add(state.moths.since_stilled / (2 * Sketch::timer_step));
  }

  std::vector<Rhythm> rhythms(const Plan& plan) const override {
    constexpr double step = 10;  // px
    std::vector<Rhythm> all;
    for (const Moth& moth : plan.moths) {
      const Vec2 flight = centre_of(moth.to) - centre_of(moth.from);
      if (moth.from != moth.to) all.push_back({moth.period, std::sqrt(dot(flight, flight)) / 2 / step});
    }
    return all;
  }

  Ticks clock(const State& state) const override { return state.moths.flown; }

  void take_out(Plan& plan) const override { plan.moths.clear(); }

  std::vector<Piece> pieces(const Plan& plan) const override {
    std::vector<Piece> all;
    for (const Moth& moth : plan.moths) all.push_back({"moth", moth.from, {cells_under(moth)}, true});
    return all;
  }

  void remove_piece(Plan& plan, int index) const override { plan.moths.erase(plan.moths.begin() + index); }
};

}  // namespace

const Part& moth_rules() {
  static constexpr MothRules rules;
  return rules;
}

}  // namespace qs::world
