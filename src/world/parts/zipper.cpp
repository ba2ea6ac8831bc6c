#include "quarterstitch/world/parts/zipper.hpp"

#include <cmath>

#include "digest.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {
namespace {

/// From where the zipper last rested to its next stop.
Vec2 next_leg(const Room& room, const ZipperState& zipper) {
  return centre_of(zipper_rest(room, zipper.stops_reached + 1)) - centre_of(zipper_rest(room, zipper.stops_reached));
}

double distance_run(const ZipperState& zipper) { return zipper.running_for * zipper_speed / physics::ticks_per_second; }

bool is_within(Vec2 offset, double distance) { return dot(offset, offset) <= distance * distance; }

}  // namespace

bool is_zipper_open(const Room& room, const State& state) {
  return state.haul.buttons == room.button_count() && are_gates_open(room, state);
}

Cell zipper_rest(const Room& room, int stops_reached) {
  return stops_reached == 0 ? room.zipper() : room.plan().track.stops[stops_reached - 1];
}

Vec2 zipper_position(const Room& room, const State& state) {
  const Vec2 rest = centre_of(zipper_rest(room, state.zipper.stops_reached));
  if (state.zipper.running_for == 0) return rest;
  const Vec2 leg = next_leg(room, state.zipper);
  return rest + leg * (distance_run(state.zipper) / std::sqrt(dot(leg, leg)));
}

bool enters_zipper(const Room& room, const State& state, const Box& box) {
  return is_zipper_open(room, state) && state.zipper.running_for == 0 &&
         overlaps(box, box_of(zipper_rest(room, state.zipper.stops_reached)));
}

bool meets_shut_zipper(const Room& room, const State& before, const State& after) {
  const auto touches = [&](const State& state) {
    return overlaps(physics::body_box(state.runner.position), box_of(room.zipper()));
  };
  return after.phase == Phase::playing && touches(after) && !touches(before) && !is_zipper_open(room, after);
}

namespace {

class ZipperRules final : public Part {
 public:
  int count(const Plan& plan) const override { return plan.track.stops.empty() ? 0 : 1; }

  void reset(const Room& /*room*/, State& state) const override { state.zipper = {}; }

  void advance(const Room& room, State& state, Events& events) const override {
    const ZipperTrack& track = room.plan().track;
    ZipperState& zipper = state.zipper;
    // It goes round again on arriving, so that a zipper is never caught resting beside the runner with stops to go.
    while (zipper.stops_reached < std::ssize(track.stops) && is_zipper_open(room, state)) {
      if (zipper.running_for == 0) {
        if (!is_within(zipper_position(room, state) - state.runner.position, track.radius * physics::tile_size)) return;
        events.add(Event::zipper_run);
      }
      ++zipper.running_for;
      if (!is_within(next_leg(room, zipper), distance_run(zipper))) return;
      zipper = {.stops_reached = zipper.stops_reached + 1};
    }
  }

  void hash(const State& state, Digest& digest) const override {
    digest.add(state.zipper.stops_reached, state.zipper.running_for);
  }

  void fingerprint(const Plan& plan, Digest& digest) const override {
    const auto& [stops, radius] = plan.track;  // The radius is with the room's own numbers.
    digest.add(stops.size(), stops);
  }

  std::vector<Placement> placements(const Plan& plan) const override {
    std::vector<Placement> all;
    for (int stop = 0; stop < std::ssize(plan.track.stops); ++stop)
      all.push_back({{this, 0, "stops", stop}, area_of(plan.track.stops[stop])});
    return all;
  }

  int cost() const override { return 0; }

  void sketch(const State& state, Sketch& sketch) const override {
    sketch.add((state.zipper.running_for + Sketch::timer_step - 1) / Sketch::timer_step);
  }
};

}  // namespace

const Part& zipper_rules() {
  static constexpr ZipperRules rules;
  return rules;
}

}  // namespace qs::world
