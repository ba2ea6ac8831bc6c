// On Windows, a program that has a file open can keep others from reading, replacing or moving it.

#include <future>

#include "quarterstitch/platform/waiting.hpp"
#include "quarterstitch/storage/file_watcher.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "storage/saves.hpp"
#include "windows/system.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;
using platform::SystemHandle;

constexpr DWORD as_a_scanner = FILE_SHARE_READ;
constexpr DWORD as_an_editor_saving = 0;

SystemHandle hold(const fs::path& file, DWORD sharing) {
  SystemHandle handle =
      platform::owned(CreateFileW(file.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr));
  EXPECT_TRUE(handle) << file;
  return handle;
}

std::future<void> hold_briefly(const fs::path& file, DWORD sharing) {
  return std::async(std::launch::async, [handle = hold(file, sharing)]() mutable {
    std::this_thread::sleep_for(platform::holding_patience / 10);
    handle.reset();
  });
}

TEST_F(Saves, ASaveWaitsForAProgramThatHasItOpen) {
  play("first");
  for (const DWORD sharing : {as_a_scanner, as_an_editor_saving}) {
    storage::Store store(path());
    const auto holder = hold_briefly(path() / "progress.json", sharing);
    clear(store, std::to_string(sharing));
    EXPECT_EQ(told(store), "");
  }
  EXPECT_EQ(saved().rooms.size(), 3U);
}

TEST_F(Saves, ALaunchWaitsForAProgramThatHasTheSaveOpen) {
  play("first");
  const auto holder = hold_briefly(path() / "progress.json", as_an_editor_saving);
  storage::Store store(path());
  EXPECT_EQ(told(store), "");
  EXPECT_TRUE(store.progress().rooms.contains("first"));
}

TEST_F(Saves, ASaveThatStaysHeldIsToldLeftWholeAndMadeLater) {
  play("first");
  const std::string good = bytes_of("progress.json");
  storage::Store store(path());
  SystemHandle holder = hold(path() / "progress.json", as_a_scanner);
  clear(store, "second");
  EXPECT_TRUE(told(store).starts_with("Could not save"));
  EXPECT_EQ(bytes_of("progress.json"), good);
  holder.reset();
  clear(store, "third");
  EXPECT_EQ(saved().rooms.size(), 3U);
}

TEST_F(Saves, ASaveThatIsHeldThroughoutALaunchIsNotTakenForDamaged) {
  play("first");
  SystemHandle holder = hold(path() / "progress.json", as_an_editor_saving);
  storage::Store store(path());
  EXPECT_TRUE(has(told(store), "progress.json"));
  holder.reset();
  clear(store, "second");
  EXPECT_EQ(saved().rooms.size(), 2U);
  EXPECT_FALSE(fs::exists(path() / "progress.json.damaged-1"));
}

TEST_F(Saves, ARoomThatAnEditorHoldsIsNoChangeUntilItLetsGo) {
  const fs::path room = folder.write("room.json", "old");
  storage::FileWatcher watcher(room);
  storage::FileWatcher::Time now{};
  const auto changes = [&] {
    int count = 0;
    for (int polls = 0; polls < 100; ++polls) count += watcher.poll(now += std::chrono::milliseconds{10}) ? 1 : 0;
    return count;
  };
  folder.write("room.json", "new");
  SystemHandle editor = hold(room, as_an_editor_saving);
  EXPECT_EQ(changes(), 0);
  editor = nullptr;
  editor = hold(room, as_a_scanner);
  EXPECT_EQ(changes(), 1);
}

TEST_F(Saves, ReadingARoomDoesNotKeepAnEditorFromWritingOrMovingIt) {
  const fs::path room = folder.write("room.json", "old");
  std::error_code error;
  const platform::File reading = platform::open_file(room, platform::Access::read, error);
  ASSERT_FALSE(error);
  folder.write("room.json", "new");
  EXPECT_FALSE(platform::rename_unless_taken(room, path() / "room.json~"));
  EXPECT_EQ(bytes_of("room.json~"), "new");
}

TEST_F(Saves, AReadOnlyFileIsLeftAlone) {
  const fs::path room = folder.write("room.json", "old");
  SetFileAttributesW(room.c_str(), FILE_ATTRIBUTE_READONLY);
  EXPECT_TRUE(has(storage::write_safely(room, "new").value().message, "Permission denied"));
  EXPECT_EQ(bytes_of("room.json"), "old");
  SetFileAttributesW(room.c_str(), FILE_ATTRIBUTE_NORMAL);
}

}  // namespace
}  // namespace qs::test
