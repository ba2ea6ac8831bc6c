#include <gtest/gtest.h>

#include "quarterstitch/world/replay.hpp"
#include "random_rooms.hpp"

namespace qs::world {
namespace {

// scripts/determinism.sh runs this with each compiler at -O0 and -O3. The pinned value changes only with the rules,
// or with the rooms that random_rooms.hpp makes; a change of rules can break the routes that players have saved.
TEST(Determinism, EveryTickOfManyRandomRunsHashesToThePinnedValue) {
  constexpr Ticks duration = physics::to_ticks(10);
  std::uint64_t digest = 0;
  for (int seed = 0; seed < 40; ++seed) {
    world::Random random(seed);
    const Room room(random_plan(random));
    replay(room, random_route(random, duration), duration,
           [&](const State& state, Events) { digest = digest * 31 + hash(state); });
  }
  EXPECT_EQ(digest, 0x8c891cd0d2f535d0U) << "the hash is now 0x" << std::hex << digest;
}

TEST(Determinism, TheHashSeesTheSmallestMove) {
  const State state;
  State moved = state;
  moved.runner.position.x = 1.0 / 65536;
  EXPECT_NE(hash(moved), hash(state));
}

}  // namespace
}  // namespace qs::world
