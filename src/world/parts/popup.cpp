#include "quarterstitch/world/parts/popup.hpp"

#include "digest.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

bool is_popup_standing(const Room& room, const State& state, int index) {
  return state.popups[index].is_over(physics::to_ticks(room.plan().popups[index].delay));
}

namespace {

class PopupRules final : public Part {
 public:
  int count(const Plan& plan) const override { return static_cast<int>(plan.popups.size()); }

  void reset(const Room& room, State& state) const override { state.popups.assign(room.plan().popups.size(), {}); }

  void advance(const Room& room, State& state, Events& events) const override {
    const Box body = physics::body_box(state.runner.position);
    for (std::size_t i = 0; i < state.popups.size(); ++i) {
      const Popup& popup = room.plan().popups[i];
      const Ticks delay = physics::to_ticks(popup.delay);
      Fuse& fuse = state.popups[i];
      if (fuse.burn(delay)) events.add(Event::popup);
      if (fuse.is_lit() || !overlaps(body, box_of(popup.trigger))) continue;
      fuse.light();
      if (fuse.is_over(delay)) events.add(Event::popup);
    }
  }

  bool hurts(const Room& room, const State& state, const Box& box) const override {
    bool hurt = false;
    for (int i = 0; i < std::ssize(state.popups); ++i) {
      const Popup& popup = room.plan().popups[i];
      const Box area = box_of(popup.area);
      if (!overlaps(box, area) || !is_popup_standing(room, state, i)) continue;
      for_each_cell(box, [&](Cell cell) {
        if (contains(area, centre_of(cell)) && overlaps(box, needles_box(cell, popup.points))) hurt = true;
      });
    }
    return hurt;
  }

  Harm harm() const override { return {"popup", "pop-up needles"}; }

  void hash(const State& state, Digest& digest) const override { digest.add(state.popups); }

  void fingerprint(const Plan& plan, Digest& digest) const override {
    digest.add(plan.popups.size());
    for (const auto& [area, points, trigger, delay] : plan.popups) digest.add(area, points, trigger, delay);
  }

  void add_hit_boxes(const Room& room, const State& state, const Box& view, std::vector<HitBox>& boxes) const override {
    for (int index = 0; index < std::ssize(state.popups); ++index) {
      const Popup& popup = room.plan().popups[index];
      boxes.push_back({box_of(popup.trigger), idle_unless(!state.popups[index].is_lit(), Role::trigger)});
      const Role role = idle_unless(is_popup_standing(room, state, index), Role::sharp);
      for_each_cell(view, [&](Cell cell) {
        if (contains(box_of(popup.area), centre_of(cell))) boxes.push_back({needles_box(cell, popup.points), role});
      });
    }
  }

  std::vector<Placement> placements(const Plan& plan) const override {
    std::vector<Placement> all;
    for (int index = 0; index < count(plan); ++index) {
      all.push_back({{this, index, "area"}, plan.popups[index].area});
      all.push_back({{this, index, "trigger"}, plan.popups[index].trigger});
    }
    return all;
  }

  std::vector<Problem> warnings(const Plan& plan) const override {
    std::vector<Problem> all;
    for (int index = 0; index < count(plan); ++index) {
      const Popup& popup = plan.popups[index];
      const std::size_t before = all.size();
      for_each_cell(box_of(popup.area), [&](Cell cell) {
        if (all.size() > before) return;
        if (const auto loose = find_loose_needles(plan, cell, popup.points)) all.push_back(*loose);
      });
      if (all.size() > before) all.back().part = {this, index, "area"};
    }
    return all;
  }

  std::vector<Threat> threats(const Room& room) const override {
    std::vector<Threat> all;
    for (const Popup& popup : room.plan().popups) all.push_back({box_of(popup.area)});
    return all;
  }

  void sketch(const State& state, Sketch& sketch) const override {
    for (const Fuse fuse : state.popups) sketch.add((fuse.ticks() + Sketch::timer_step) / Sketch::timer_step);
  }

  std::vector<Piece> pieces(const Plan& plan) const override {
    std::vector<Piece> all;
    for (const Popup& popup : plan.popups)
      all.push_back({"popup", corner_of(popup.area), {popup.area}, true, popup.points});
    return all;
  }

  void remove_piece(Plan& plan, int index) const override { plan.popups.erase(plan.popups.begin() + index); }
};

}  // namespace

const Part& popup_rules() {
  static constexpr PopupRules rules;
  return rules;
}

}  // namespace qs::world
