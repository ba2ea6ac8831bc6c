#include <gtest/gtest.h>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/shipped.hpp"

namespace qs {
namespace {

TEST(Campaign, EveryRoomLoadsWithoutAWarningAndItsProofEarnsThreeStars) {
  const auto files = test::campaign_rooms();
  ASSERT_GE(files.size(), 5U);
  for (const auto& file : files) {
    SCOPED_TRACE(file);
    EXPECT_TRUE(formats::load_room(file, test::source_data()).diagnostics.empty());
    const world::Room room(test::load_plan(file));
    const world::State end = replay(room, formats::load_route(formats::proof_path(file)).value.value());
    EXPECT_EQ(end.phase, world::Phase::cleared);
    EXPECT_EQ(end.unravels, 0);
    EXPECT_LE(physics::to_seconds(end.clock), room.plan().par.value());
  }
}

}  // namespace
}  // namespace qs
