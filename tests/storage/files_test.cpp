#include <gtest/gtest.h>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/source.hpp"
#include "quarterstitch/storage/file_watcher.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "support/system.hpp"
#include "support/temp_folder.hpp"

namespace qs::storage {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test {
 protected:
  static std::string text_of(const fs::path& path) { return read_file(path).value.value_or("(unreadable)"); }
  auto file_count() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

  test::TempFolder folder;
  fs::path file = folder.write("room.json", "old");
  fs::path link = folder.path() / "link.json";
};

using SafeWrite = Files;

TEST_F(SafeWrite, ReplacesTheFileWithoutEverWritingIntoTheOldOne) {
  fs::create_hard_link(file, link);
  EXPECT_FALSE(write_safely(file, "new"));
  EXPECT_EQ(text_of(file), "new");
  EXPECT_EQ(text_of(link), "old");
  EXPECT_EQ(file_count(), 2);
}

TEST_F(SafeWrite, FollowsALinkEvenToAFileThatIsNotThereYet) {
  NEEDS_SYMBOLIC_LINKS();
  fs::create_symlink("later.json", link);
  EXPECT_FALSE(write_safely(link, "new"));
  EXPECT_TRUE(fs::is_symlink(link));
  EXPECT_EQ(text_of(folder.path() / "later.json"), "new");
}

TEST_F(SafeWrite, AnErrorNamesTheFileAndTheCause) {
  std::vector<std::pair<fs::path, std::errc>> cases{
      {folder.path() / "missing" / "a.route", std::errc::no_such_file_or_directory},
      {folder.path(), std::errc::is_a_directory}};
  if (!test::on_windows) {
    fs::create_symlink(link.filename(), link);
    cases.emplace_back(link, std::errc::too_many_symbolic_link_levels);
  }
  const auto before = file_count();
  for (const auto& [path, cause] : cases) {
    EXPECT_EQ(headline(write_safely(path, "new").value()),
              path.string() + ": error: cannot write this file: " + std::make_error_code(cause).message());
  }
  EXPECT_EQ(file_count(), before);
}

class Watching : public Files {
 protected:
  /// How many changes are reported in so many milliseconds.
  int changes(int milliseconds = 500) {
    int count = 0;
    for (int passed = 0; passed < milliseconds; passed += 10) {
      now += std::chrono::milliseconds{10};
      if (watcher.poll(now)) ++count;
    }
    return count;
  }

  FileWatcher watcher{file};
  FileWatcher::Time now{};
};

TEST_F(Watching, TheSameContentIsNoChange) {
  folder.write("room.json", "old");
  EXPECT_EQ(changes(), 0);
}

TEST_F(Watching, SeesASaveInPlaceOfTheSameSizeAndTime) {
  const auto time = fs::last_write_time(file);
  folder.write("room.json", "new");
  fs::last_write_time(file, time);
  EXPECT_EQ(changes(), 1);
}

TEST_F(Watching, SeesEverySaveByRename) {
  for (const char* text : {"one", "two", "old"}) {
    fs::rename(folder.write("draft", text), file);
    EXPECT_EQ(changes(), 1) << text;
  }
}

TEST_F(Watching, DeletingThenCreatingThenFillingIsOneChange) {
  fs::remove(file);
  EXPECT_EQ(changes(100), 0);
  folder.write("room.json", "");
  EXPECT_EQ(changes(100), 0);
  folder.write("room.json", "ne");
  EXPECT_EQ(changes(10), 0);
  folder.write("room.json", "new");
  EXPECT_EQ(changes(), 1);
}

TEST_F(Watching, AFileThatStaysAwayIsAChangeAndSoIsItsReturn) {
  fs::remove(file);
  EXPECT_EQ(changes(), 1);
  folder.write("room.json", "old");
  EXPECT_EQ(changes(), 1);
}

TEST_F(Watching, SeesThroughALinkAndSeesItPointedElsewhere) {
  NEEDS_SYMBOLIC_LINKS();
  fs::create_symlink(file, link);
  watcher = FileWatcher(link);
  fs::rename(folder.write("draft", "new"), file);
  EXPECT_EQ(changes(), 1);
  fs::remove(link);
  fs::create_symlink(folder.write("other.json", "other"), link);
  EXPECT_EQ(changes(), 1);
}

}  // namespace
}  // namespace qs::storage
