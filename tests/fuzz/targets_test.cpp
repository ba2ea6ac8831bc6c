#include "targets.hpp"

#include <gtest/gtest.h>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "support/shipped.hpp"

namespace qs::fuzz {
namespace {

namespace fs = std::filesystem;

std::string bytes_of(const fs::path& file) { return read_file(file).value.value(); }

std::vector<fs::path> files_in(const std::string& folder) {
  return formats::scan_files(test::source_data().root / folder).value.value();
}

TEST(FuzzTargets, AcceptEveryExampleRoom) {
  for (const fs::path& room : test::example_rooms()) EXPECT_TRUE(try_room(bytes_of(room))) << room;
}

TEST(FuzzTargets, AcceptEveryShippedFeel) {
  for (const fs::path& feel : files_in("assets/feels")) EXPECT_TRUE(try_feel(bytes_of(feel))) << feel;
}

TEST(FuzzTargets, AcceptEveryProof) {
  for (const fs::path& room : test::campaign_rooms()) {
    EXPECT_TRUE(try_route(bytes_of(formats::proof_path(room)))) << room;
  }
}

TEST(FuzzTargets, AcceptEverySaveFixture) {
  for (const fs::path& save : files_in("tests/storage/fixtures")) EXPECT_TRUE(try_save(bytes_of(save))) << save;
}

TEST(FuzzTargets, AcceptTheSoundCodeAndZip) {
  const fs::path inputs = test::source_data().root / "tests/fuzz/inputs";
  EXPECT_TRUE(try_code(bytes_of(inputs / "code-in-chat.txt")));
  EXPECT_TRUE(try_zip(bytes_of(inputs / "zip-of-a-pack.zip")));
}

TEST(FuzzTargets, KeepTheirPromisesOnEveryKeptInput) {
  for (const fs::path& input : files_in("tests/fuzz/inputs")) {
    for (const auto target : {try_room, try_feel, try_route, try_save, try_code, try_zip}) {
      EXPECT_NO_THROW(target(bytes_of(input))) << input;
    }
  }
}

}  // namespace
}  // namespace qs::fuzz
