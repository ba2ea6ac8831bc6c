#include "signature.hpp"

#include <algorithm>

#include "mix.hpp"

namespace qs::solver {
namespace {

// Twice as coarse as this loses rooms.
constexpr double position_step = 10;  // px
constexpr double speed_step = 90;     // px/s

std::int64_t bucket(double value, double step) {
  constexpr double bias = 1e6 + 0.5;  // Rounds to the nearest, for negative values too.
  return static_cast<std::int64_t>(value * (1 / step) + bias);
}

std::uint64_t with(std::uint64_t hash, world::Vec2 v, double step) {
  return mix(hash, bucket(v.x, step) << 24 ^ bucket(v.y, step));
}

std::uint64_t progress_of(const world::Room& room, const world::State& state, Concerns concerns) {
  std::uint64_t hash = mix(0, state.zipper.stops_reached * 4 + direction_index(state.runner.gravity));
  if (room.plan().turns) hash = mix(hash, state.turns_left);
  if (concerns.turns) hash = mix(hash, state.turns);
  if (concerns.thimble) hash = mix(hash, state.has_thimble() ? 1 : 0);
  for (const world::PickupState pickup : state.pickups) hash = mix(hash, pickup == world::PickupState::waiting ? 1 : 0);
  return hash;
}

/// Bodies of a kind are interchangeable, so their hashes are summed.
std::uint64_t rough_places_of(const std::vector<world::LooseBody>& bodies) {
  std::uint64_t sum = 0;
  for (const world::LooseBody& body : bodies) {
    const double roughly = physics::tile_size * (body.is_weight ? 2 : 6);
    if (!body.gone) sum += with(body.is_weight ? 1 : 2, body.position, roughly);
  }
  return sum;
}

std::uint64_t with_runner(std::uint64_t hash, const world::State& state) {
  const physics::Runner& runner = state.runner;
  hash = with(with(hash, runner.position, position_step), runner.velocity, speed_step);
  std::int64_t flags = std::min(runner.since_turn, physics::turn_cooldown) / world::Sketch::timer_step;
  flags = flags * 2 + (runner.grounded ? 1 : 0);
  flags = flags * 2 + (runner.jump == physics::JumpPhase::rising ? 1 : 0);
  flags = flags * 2 + (runner.grounded && state.held.has(world::Key::jump) ? 1 : 0);
  return mix(hash, flags + 64 * state.air_turns_left + (bucket(runner.kept_fall, 4 * speed_step) << 32));
}

struct HashedSketch final : world::Sketch {
  explicit HashedSketch(std::uint64_t start) : hash(start) {}
  void add(std::int64_t number) override { hash = mix(hash, number); }
  void add(const physics::Body& body) override {
    hash = with(with(hash, body.position, position_step), body.velocity, speed_step);
  }
  std::uint64_t hash;
};

std::uint64_t with_parts(std::uint64_t hash, const world::Room& room, const world::State& state) {
  HashedSketch sketch(mix(hash, 0));
  for (const world::Part* part : room.parts()) part->sketch(state, sketch);
  return sketch.hash;
}

}  // namespace

Signature signature_of(const world::Room& room, const Clocks& clocks, const world::State& state, Concerns concerns) {
  const std::uint64_t progress = progress_of(room, state, concerns) + clocks.season(state);
  const world::Cell cell = cell_at(state.runner.position);
  const std::uint64_t runner = mix(progress, cell.column, cell.row);
  const std::uint64_t bodies = rough_places_of(state.bodies);
  const std::uint64_t stance = with_runner(runner, state);
  return {runner, progress + bodies, runner + bodies, stance, with_parts(stance + clocks.moment(state), room, state)};
}

}  // namespace qs::solver
