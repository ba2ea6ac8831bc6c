#include <gtest/gtest.h>

#include <fstream>

#include "quarterstitch/world/fingerprint.hpp"
#include "support/shipped.hpp"

namespace qs::test {
namespace {

// Players' ghosts are saved under these, worked out as in 0.1.0. Change a line only along with an edit of its room
// that is meant to retire them.
TEST(Fingerprints, OfTheShippedRoomsNeverChange) {
  std::ifstream pinned(QUARTERSTITCH_SOURCE_DIR "/tests/formats/fixtures/fingerprints.txt");
  std::uint64_t fingerprint = 0;
  int count = 0;
  for (std::string room; pinned >> std::hex >> fingerprint >> room; ++count) {
    EXPECT_EQ(world::fingerprint(load_plan(source_data().root / room)), fingerprint) << room;
  }
  EXPECT_GE(count, 100 + 21);
}

}  // namespace
}  // namespace qs::test
