#include <algorithm>

#include "quarterstitch/world/replay.hpp"
#include "quarterstitch/world/solids.hpp"
#include "random_rooms.hpp"
#include "scene.hpp"

namespace qs::world {
namespace {

constexpr int seeds = 150;
constexpr Ticks duration = physics::to_ticks(10);

/// Whether each body has its twin in the rotated room, where they are listed in another order.
bool has_rotated_bodies(const State& state, int rows, const State& turned) {
  return std::all_of(state.bodies.begin(), state.bodies.end(), [&](LooseBody body) {
    body.position = rotated(body.position, rows);
    body.velocity = rotated(body.velocity);
    return std::count(turned.bodies.begin(), turned.bodies.end(), body) > 0;
  });
}

void expect_rotated_run(const Plan& plan, const Route& route) {
  const Room room(plan);
  const Room turned_room(rotated(plan));
  State state = begin(room);
  State turned = begin(turned_room);
  while (state.clock < duration) {
    const Keys keys = keys_at(route, state.clock);
    ASSERT_EQ(step_along_floor(room, state, keys), step_along_floor(turned_room, turned, keys)) << state.clock;
    ASSERT_EQ(rotated(state.runner.position, room.rows()), turned.runner.position) << state.clock;
    ASSERT_EQ(rotated(state.runner.velocity), turned.runner.velocity) << state.clock;
    ASSERT_TRUE(has_rotated_bodies(state, room.rows(), turned)) << state.clock;
  }
}

TEST(AnyRun, InARotatedRoomIsExactlyTheRotatedRun) {
  for (int seed = 0; seed < seeds && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    world::Random random(seed);
    const Plan plan = random_plan(random);
    expect_rotated_run(plan, random_route(random, duration));
  }
}

/// How many things are inside something that should have stopped them.
int count_intrusions(const Room& room, const State& state) {
  int count = 0;
  const Box runner = physics::body_box(state.runner.position);
  for_each_cell(runner, [&](Cell cell) { count += is_solid(room, state, cell) ? 1 : 0; });
  for (const LooseBody& body : state.bodies) {
    const Box box = physics::body_box(body.position);
    for_each_cell(box, [&](Cell cell) { count += room.tile(cell) == Tile::cloth ? 1 : 0; });
    count += body.is_weight && overlaps(box, runner) ? 1 : 0;
    for (const LooseBody& other : state.bodies) {
      count += &other != &body && overlaps(box, physics::body_box(other.position)) ? 1 : 0;
    }
  }
  return count;
}

TEST(AnyRun, NeverPutsTheRunnerOrABodyInsideClothOrEachOther) {
  Events seen;
  for (int seed = 0; seed < seeds; ++seed) {
    world::Random random(seed);
    const Room room(random_plan(random));
    int intrusions = 0;
    replay(room, random_route(random, duration), duration, [&](const State& state, Events events) {
      intrusions += count_intrusions(room, state);
      seen = seen | events;
    });
    ASSERT_EQ(intrusions, 0) << seed;
  }
  for (std::size_t index = 0; index < event_names.size(); ++index) {
    const auto event = static_cast<Event>(index);
    EXPECT_EQ(seen.has(event), event != Event::clear) << "the random runs should cover " << name_of(event);
  }
}

TEST(AnyTurn, KeepsTheWorldVelocityExactly) {
  // With every force off, whatever changed the velocity would be the turn.
  Plan plan = test::plan_of({"E....", ".....", "..@..", ".....", "....."});
  plan.feel.in(physics::Medium::land) = {.max_fall = 1e9, .jumps = {{}}};
  const Room room(plan);
  world::Random random(1);
  for (int i = 0; i < 2000; ++i) {
    State state = begin(room);
    const Vec2 velocity{random.between(-9000, 9000) / 7.0, random.between(-9000, 9000) / 7.0};
    state.runner.velocity = velocity;
    state.runner.gravity = physics::directions[i % 4];
    ASSERT_TRUE(step(room, state, {Key::turn}).has(Event::turn));
    ASSERT_EQ(state.runner.velocity, velocity);
  }
}

}  // namespace
}  // namespace qs::world
