// How Windows names folders and files.

#include <cstdlib>

#include "quarterstitch/platform/files.hpp"
#include "quarterstitch/platform/folders.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "storage/saves.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;

TEST(DataHome, IsTheUsersApplicationData) { EXPECT_EQ(platform::data_home(), _wgetenv(L"APPDATA")); }

TEST_F(Saves, NamesInAnyScriptReachTheDiskAsTheyAre) {
  ASSERT_FALSE(storage::write_safely(path() / std::string("部屋 Зоя 🧵.json"), ""));
  EXPECT_EQ(fs::directory_iterator(path())->path().filename().native(), L"部屋 Зоя 🧵.json");
}

TEST(Link, IsAUrlThatAnEditorReadsAsThatFile) {
  EXPECT_EQ(platform::link_to(R"(C:\Zoë's #1 100%\部屋.json)"), "file:///C:/Zoë's%20%231%20100%25/部屋.json");
  EXPECT_EQ(platform::link_to(R"(\\server\games\a.json)"), "file://server/games/a.json");
}

}  // namespace
}  // namespace qs::test
