#include <gtest/gtest.h>

#include <algorithm>

#include "quarterstitch/generator/generate.hpp"
#include "quarterstitch/world/fingerprint.hpp"

namespace qs::generator {
namespace {

/// Of all that is written to its files.
std::uint64_t digest_of(const MadeRoom& room) {
  std::uint64_t digest = world::fingerprint(room.plan);
  const auto add = [&](auto value) { digest = digest * 31 + static_cast<std::uint64_t>(value); };
  std::ranges::for_each(room.plan.name + room.plan.idea + room.plan.theme, add);
  add(room.plan.par.value());
  room.plan.tiles.for_each([&](world::Cell, world::Tile tile) { add(tile); });
  for (const world::Route* route : {&room.proof, &room.thimble_proof}) {
    for (const auto& [tick, keys] : *route) {
      add(tick);
      add(keys.bits());
    }
  }
  return digest;
}

// scripts/determinism.sh runs these with each compiler. A change to the generator, the solver or the model player may
// change the pinned values, and then changes the room of every day that has not been played: see docs/generator.md.

TEST(GeneratorDeterminism, LayoutsOfEveryFamilyHashToThePinnedValue) {
  world::Random random(1);
  std::uint64_t digest = 0;
  for (std::size_t count = 0; count < 10 * family_names.size(); ++count) {
    const world::Plan plan{.tiles = lay_out(static_cast<Family>(count % family_names.size()), random).tiles};
    digest = digest * 31 + world::fingerprint(plan);
  }
  EXPECT_EQ(digest, 0xfd18f1d5705d63fbU) << "the hash is now 0x" << std::hex << digest;
}

TEST(GeneratorDeterminism, AnEasyRoomHashesToThePinnedValueOnOneThread) {
  const std::uint64_t digest = digest_of(generate({11, 1}).value());
  EXPECT_EQ(digest, 0x5bd4bbf51450931aU) << "the hash is now 0x" << std::hex << digest;
}

TEST(GeneratorDeterminism, AFullyRatedRoomHashesToThePinnedValueOnMany) {
  jobs::Workers helpers(8, jobs::Rank::equal);
  const std::uint64_t digest = digest_of(generate({39, 4}, {&helpers}).value());
  EXPECT_EQ(digest, 0x7db41d3ea594c200U) << "the hash is now 0x" << std::hex << digest;
}

}  // namespace
}  // namespace qs::generator
