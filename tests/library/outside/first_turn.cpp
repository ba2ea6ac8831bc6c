#include <cstdio>
#include <quarterstitch/physics/arc.hpp>
#include <quarterstitch/physics/feels.hpp>
#include <quarterstitch/world/step.hpp>

int main() {
  using namespace qs;
  const physics::Feel feel = physics::parabola();
  std::printf("a full jump is %.1f px high\n", measure_jump(feel.in(physics::Medium::land), 0).height);

  // One turn makes the left wall the floor, and the runner falls into the zipper.
  const world::Room room({.feel = feel, .tiles = world::tiles_of({"######", "#E..@#", "######"})});
  world::State state = begin(room);
  while (state.phase == world::Phase::playing) step(room, state, {world::Key::turn});
  std::printf("cleared in %.3f s\n", physics::to_seconds(state.clock));
}
