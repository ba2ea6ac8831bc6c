#include "quarterstitch/world/parts/bodies.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "digest.hpp"
#include "obstacles.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/solids.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {
namespace {

using physics::Split;

// A `parabola` runner's numbers, whatever the room's feel.
const physics::Movement loose_movement{
    .ground_acceleration = 1850, .air_acceleration = 820, .gravity = 1550, .max_fall = 900};

constexpr double thud_speed = 200;  // px/s

/// Whether the runner stands flush against the weight and runs at it.
bool is_leaned_on(const LooseBody& body, const physics::Runner& runner, int axis) {
  const Split offset = split(body.position - runner.position, runner.gravity);
  return body.is_weight && offset.along * axis == physics::body_size && std::abs(offset.fall) < physics::body_size;
}

void move_body(const Room& room, const State& state, LooseBody& body, int pushed, Events& events) {
  const Vec2 gravity = state.runner.gravity;
  Split before = split(body.velocity, gravity);
  Split after{after_running(before.along, 0, body.grounded, loose_movement),
              after_falling(before.fall, loose_movement.gravity, loose_movement)};
  if (pushed != 0) before.along = after.along = pushed * push_speed;

  const Obstacles obstacles(state, body);
  travel(body, gravity, before, after, Solids(room, state, obstacles.all()));
  if (after.fall - dot(body.velocity, gravity) > thud_speed) events.add(Event::thud);
  body.gone = room.is_lost(body.position);
}

/// Keeps the runner against the weight that it pushes, so that both go at the push speed.
void follow(const Room& room, State& state, const LooseBody& weight, int axis) {
  physics::Runner& runner = state.runner;
  const Vec2 ahead = tangent(runner.gravity) * axis;
  const double gap = dot(weight.position - runner.position, ahead) - physics::body_size;
  const Obstacles obstacles(state);
  const physics::Sweep way = sweep(Solids(room, state, obstacles.all()), runner.position, ahead, gap);
  runner.position += ahead * way.distance;
  if (way.blocked) return;
  const Split speed{split(weight.velocity, runner.gravity).along, split(runner.velocity, runner.gravity).fall};
  runner.velocity = join(speed, runner.gravity);
}

void press_pads(const Room& room, State& state, const LooseBody& weight, Events& events) {
  for_each_cell(physics::body_box(weight.position), [&](Cell cell) {
    if (room.tile(cell) == Tile::pad) take_pickup(room, state, cell, events);
  });
}

}  // namespace

namespace {

class BodyRules final : public Part {
 public:
  int count(const Plan& plan) const override {
    return static_cast<int>(cells_with(plan, {Tile::weight, Tile::pincushion}).size());
  }

  void reset(const Room& room, State& state) const override {
    state.bodies.resize(room.bodies().size());
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
      const Cell cell = room.bodies()[i];
      state.bodies[i] = {{.position = physics::resting_place(cell, room.plan().gravity)},
                         room.tile(cell) == Tile::weight};
    }
  }

  /// Moves every body, pushes a weight that the runner leans on, and presses pads.
  void advance(const Room& room, State& state, Events& events) const override {
    const Vec2 gravity = state.runner.gravity;

    // Lowest first, so that a stack falls as one; and never in file order, which a rotated room would not share.
    std::array<LooseBody*, max_bodies> order{};
    auto last = order.begin();
    const auto moves_first = [&](const LooseBody* a, const LooseBody* b) {
      const Split offset = split(a->position - b->position, gravity);
      return offset.fall != 0 ? offset.fall > 0 : offset.along > 0;
    };
    for (LooseBody& body : state.bodies) {
      if (body.gone) continue;
      *last = &body;
      std::rotate(std::upper_bound(order.begin(), last, &body, moves_first), last, last + 1);
      ++last;
    }

    int axis = state.runner.grounded ? run_axis(stick_of(state.held), gravity) : 0;
    for (LooseBody* body : std::span(order.begin(), last)) {
      if (events.has(Event::turn)) body->grounded = false;
      const int pushed = is_leaned_on(*body, state.runner, axis) ? std::exchange(axis, 0) : 0;  // One at a time.
      move_body(room, state, *body, pushed, events);
      if (pushed != 0) follow(room, state, *body, pushed);
      if (body->is_weight) press_pads(room, state, *body, events);
    }
  }

  bool hurts(const Room& /*room*/, const State& state, const Box& box) const override {
    return std::any_of(state.bodies.begin(), state.bodies.end(), [&](const LooseBody& body) {
      return !body.is_weight && !body.gone && overlaps(box, physics::body_box(body.position));
    });
  }

  Harm harm() const override { return {"pincushion", "a pincushion"}; }

  void hash(const State& state, Digest& digest) const override {
    for (const LooseBody& body : state.bodies)
      digest.add(body.position, body.velocity, body.grounded, body.is_weight, body.gone);
  }

  void add_hit_boxes(const Room& /*room*/, const State& state, const Box& /*view*/,
                     std::vector<HitBox>& boxes) const override {
    for (const LooseBody& body : state.bodies) {
      if (!body.gone) boxes.push_back({physics::body_box(body.position), body.is_weight ? Role::solid : Role::sharp});
    }
  }

  std::vector<Threat> threats(const Room& room) const override {
    const auto is_sharp = [&](Cell body) { return room.tile(body) == Tile::pincushion; };
    if (std::ranges::none_of(room.bodies(), is_sharp)) return {};
    return {{room.bounds()}};
  }

  int cost() const override { return 40; }

  void sketch(const State& state, Sketch& sketch) const override {
    for (const LooseBody& body : state.bodies) {
      if (!body.gone) sketch.add(body);
    }
  }
};

}  // namespace

const Part& body_rules() {
  static constexpr BodyRules rules;
  return rules;
}

}  // namespace qs::world
