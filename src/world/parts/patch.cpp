#include "quarterstitch/world/parts/patch.hpp"

#include "digest.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

bool is_patch_gone(const Room& room, const State& state, int index) {
  return state.patches[index].is_over(physics::to_ticks(room.plan().fray_delay));
}

namespace {

class PatchRules final : public Part {
 public:
  int count(const Plan& plan) const override { return static_cast<int>(cells_with(plan, {Tile::patch}).size()); }

  void reset(const Room& room, State& state) const override { state.patches.assign(room.patches().size(), {}); }

  void advance(const Room& room, State& state, Events& events) const override {
    const Ticks delay = physics::to_ticks(room.plan().fray_delay);
    for (Fuse& patch : state.patches) {
      if (patch.burn(delay)) events.add(Event::patch_gone);
    }

    const physics::Runner& runner = state.runner;
    if (!runner.grounded) return;
    for_each_cell(physics::body_box(runner.position + runner.gravity * physics::least_length), [&](Cell cell) {
      if (room.tile(cell) != Tile::patch) return;
      Fuse& patch = state.patches[room.index_at(cell)];
      if (patch.is_lit()) return;
      patch.light();
      events.add(patch.is_over(delay) ? Event::patch_gone : Event::patch_fray);
    });
  }

  void hash(const State& state, Digest& digest) const override { digest.add(state.patches); }

  int cost() const override { return 1; }

  void sketch(const State& state, Sketch& sketch) const override {
    constexpr Ticks step = 2 * Sketch::timer_step;
    for (const Fuse fuse : state.patches) sketch.add((fuse.ticks() + step) / step);
  }
};

}  // namespace

const Part& patch_rules() {
  static constexpr PatchRules rules;
  return rules;
}

}  // namespace qs::world
