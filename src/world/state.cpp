#include "quarterstitch/world/state.hpp"

#include <bit>

namespace qs::world {
namespace {

/// FNV-1a over values, not memory, so that padding and byte order do not show.
class Digest {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }

  std::uint64_t value() const { return value_; }

 private:
  template <class Whole>
  void add_one(Whole whole) {
    const auto bits = static_cast<std::uint64_t>(whole);
    for (int shift = 0; shift < 64; shift += 8) value_ = (value_ ^ ((bits >> shift) & 0xff)) * 0x100000001b3;
  }

  void add_one(double number) { add_one(std::bit_cast<std::uint64_t>(number + 0.0)); }  // Adding 0 makes -0 into 0.
  void add_one(Vec2 v) { add(v.x, v.y); }
  void add_one(Fuse fuse) { add(fuse.ticks()); }
  void add_one(const Haul& haul) { add(haul.buttons, haul.spools, haul.pads); }
  void add_one(const LooseBody& body) { add(body.position, body.velocity, body.grounded, body.is_weight, body.gone); }

  template <class Item>
  void add_one(const std::vector<Item>& items) {
    for (const Item& item : items) add_one(item);
  }

  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace

std::uint64_t hash(const State& state) {
  const physics::Runner& runner = state.runner;
  Digest digest;
  digest.add(runner.position, runner.velocity, runner.grounded, runner.gravity, runner.jump);
  digest.add(runner.since_turn, runner.since_ground, runner.since_jump_press);
  digest.add(runner.takeoff_speed, runner.cut_speed, runner.kept_fall);
  digest.add(state.held.bits(), state.phase, state.unravelling_for, state.clock, state.age, state.unravels);
  digest.add(state.turns, state.turns_left, state.air_turns_left, state.haul, state.pickups);
  digest.add(state.bank.flower.value_or(-1), state.bank.haul, state.bank.turns_left, state.bank.brought);
  digest.add(state.patches, state.popups, state.bodies, state.moths.flown, state.moths.since_stilled);
  digest.add(state.zipper.stops_reached, state.zipper.running_for);
  return digest.value();
}

}  // namespace qs::world
