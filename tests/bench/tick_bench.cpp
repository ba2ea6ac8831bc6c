#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include <cmath>
#include <ctime>

#include "median.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/shipped.hpp"
#include "world/random_rooms.hpp"

namespace qs {
namespace {

using bench::median;
using world::Key;
using world::Tile;

constexpr world::Ticks run_length = physics::to_ticks(500);
constexpr int rounds = 9;

/// The campaign's first room, with its zipper moved into the cloth so that no run ends early, and with `extra_rows` of
/// cloth below.
world::Room plain_room(int extra_rows = 0) {
  world::Plan plan = test::load_plan(test::campaign_rooms().front());
  world::Grid<Tile> tiles(plan.tiles.columns(), plan.tiles.rows() + extra_rows, Tile::cloth);
  plan.tiles.for_each([&](world::Cell cell, Tile tile) { tiles[cell] = tile == Tile::zipper ? Tile::air : tile; });
  tiles[{0, 0}] = Tile::zipper;
  plan.tiles = tiles;
  return world::Room(plan);
}

/// The same cloth in Box2D, a tile to a metre and each row's runs merged, with one box that runs, jumps and turns.
class PeerWorld {
 public:
  explicit PeerWorld(const world::Room& room) {
    b2BodyDef definition;
    b2Body* cloth = world_.CreateBody(&definition);
    room.plan().tiles.for_each([&](world::Cell cell, Tile tile) {
      if (tile != Tile::cloth || room.tile({cell.column - 1, cell.row}) == Tile::cloth) return;
      int length = 1;
      while (room.tile({cell.column + length, cell.row}) == Tile::cloth) ++length;
      add_box(cloth, centre_of(cell) + world::Vec2{(length - 1) * physics::tile_size / 2, 0},
              world::Vec2{1.0 * length, 1} * physics::tile_size);
    });
    definition.type = b2_dynamicBody;
    definition.position = metres(centre_of(room.start()));
    definition.fixedRotation = true;
    runner_ = world_.CreateBody(&definition);
    add_box(runner_, {}, {physics::body_size, physics::body_size});
  }

  void play(const world::Route& route, const physics::Movement& movement) {
    world::Keys held;
    auto next = route.begin();
    for (world::Ticks tick = 0; tick < run_length; ++tick) {
      const world::Keys before = held;
      for (; next != route.end() && next->tick <= tick; ++next) held = next->keys;
      steer(held, held.without(before), movement);
      world_.Step(physics::tick_seconds, 8, 3);  // The iterations that its manual suggests.
    }
  }

 private:
  static b2Vec2 metres(world::Vec2 v) {
    return {static_cast<float>(v.x / physics::tile_size), static_cast<float>(v.y / physics::tile_size)};
  }

  static void add_box(b2Body* body, world::Vec2 centre, world::Vec2 size) {
    b2PolygonShape shape;
    shape.SetAsBox(metres(size).x / 2, metres(size).y / 2, metres(centre), 0);
    body->CreateFixture(&shape, 1)->SetFriction(0);
  }

  void steer(world::Keys held, world::Keys pressed, const physics::Movement& movement) {
    if (pressed.has(Key::turn)) gravity_ = physics::turned(gravity_);
    world_.SetGravity(metres(gravity_ * movement.gravity));
    const b2Vec2 velocity = runner_->GetLinearVelocity();
    physics::Split speed = split(world::Vec2{velocity.x, velocity.y} * physics::tile_size, gravity_);
    const bool grounded = std::abs(speed.fall) < 1;
    speed.along = physics::after_running(speed.along, run_axis(stick_of(held), gravity_), grounded, movement);
    if (grounded && pressed.has(Key::jump)) speed.fall = -movement.jumps.front().speed;
    runner_->SetLinearVelocity(metres(join(speed, gravity_)));
  }

  b2World world_{{0, 0}};
  b2Body* runner_ = nullptr;
  world::Vec2 gravity_ = physics::down;
};

template <class Play>
double ticks_a_second(int repeats, Play&& play) {
  const std::clock_t start = std::clock();
  for (int i = 0; i < repeats; ++i) play();
  return 1.0 * repeats * run_length * CLOCKS_PER_SEC / static_cast<double>(std::clock() - start);
}

void ticks(benchmark::State& run) {
  const world::Room room = plain_room();
  const world::Room large_room = plain_room(9 * room.rows());
  world::Random random(1);
  const world::Route route = world::random_route(random, run_length);
  const auto ours_in = [&](const world::Room& where) {
    return ticks_a_second(20, [&] { benchmark::DoNotOptimize(replay(where, route, run_length)); });
  };

  std::vector<double> ours;
  std::vector<double> large;
  std::vector<double> peer;
  while (run.KeepRunning()) {
    ours.push_back(ours_in(room));
    large.push_back(ours_in(large_room));
    PeerWorld box2d(room);
    peer.push_back(ticks_a_second(1, [&] { box2d.play(route, room.plan().feel.in(physics::Medium::land)); }));
  }
  run.counters["ours"] = median(ours);
  run.counters["box2d"] = median(peer);
  run.counters["ratio"] = median(ours) / median(peer);
  run.counters["large_room_cost"] = median(ours) / median(large);
}

BENCHMARK(ticks)->Iterations(rounds)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace qs
