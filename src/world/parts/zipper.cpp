#include "quarterstitch/world/parts/zipper.hpp"

#include <cmath>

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

void advance_zipper(const Room& room, State& state, Events& events) {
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

bool enters_zipper(const Room& room, const State& state, const Box& box) {
  return is_zipper_open(room, state) && state.zipper.running_for == 0 &&
         overlaps(box, box_of(zipper_rest(room, state.zipper.stops_reached)));
}

}  // namespace qs::world
