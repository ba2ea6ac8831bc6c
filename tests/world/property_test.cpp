#include "quarterstitch/world/replay.hpp"
#include "random_rooms.hpp"
#include "scene.hpp"

namespace qs::world {
namespace {

constexpr int seeds = 150;
constexpr Ticks duration = physics::to_ticks(10);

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
  }
}

TEST(AnyRun, InARotatedRoomIsExactlyTheRotatedRun) {
  for (int seed = 0; seed < seeds && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    const Plan plan = random_plan(random);
    expect_rotated_run(plan, random_route(random, duration));
  }
}

bool is_in_cloth(const Room& room, Vec2 position) {
  bool inside = false;
  for_each_cell(physics::body_box(position), [&](Cell cell) { inside = inside || room.tile(cell) == Tile::cloth; });
  return inside;
}

TEST(AnyRun, NeverPutsTheRunnerInsideCloth) {
  for (int seed = 0; seed < seeds; ++seed) {
    test::Random random(seed);
    const Room room(random_plan(random));
    int ticks_inside = 0;
    replay(room, random_route(random, duration), duration,
           [&](const State& state, Events) { ticks_inside += is_in_cloth(room, state.runner.position) ? 1 : 0; });
    ASSERT_EQ(ticks_inside, 0) << seed;
  }
}

TEST(AnyTurn, KeepsTheWorldVelocityExactly) {
  // With every force off, whatever changed the velocity would be the turn.
  Plan plan = test::plan_of({"E....", ".....", "..@..", ".....", "....."});
  plan.feel.in(physics::Medium::land) = {.max_fall = 1e9, .jumps = {{}}};
  const Room room(plan);
  test::Random random(1);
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
