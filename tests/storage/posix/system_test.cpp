// What only POSIX has: a limit to a file's size, permissions, pipes with names, and the XDG folders.
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "quarterstitch/storage/safe_write.hpp"
#include "quarterstitch/storage/save_folder.hpp"
#include "storage/saves.hpp"
#include "support/patience.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;
using namespace storage;

/// Runs `body` in a new process, which fails if any expectation in it does.
template <class Body>
pid_t spawn(Body body) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot fork");
  if (child > 0) return child;
  alarm(static_cast<unsigned>(patience.count()));  // So that one that hangs cannot hold up whoever waits for it.
  EXPECT_NO_THROW(body());
  std::fflush(nullptr);
  _exit(testing::Test::HasFailure() ? 1 : 0);
}

/// 0 for success.
int status_of(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

TEST_F(Saves, AFullDiskIsToldOnceAndTheSaveIsMadeWhenThereIsRoom) {
  play("first");
  const std::string good = bytes_of("progress.json");
  const pid_t child = spawn([&] {
    std::signal(SIGXFSZ, SIG_IGN);  // A write past the limit then fails part-way, as on a full disk.
    rlimit roomy{};
    getrlimit(RLIMIT_FSIZE, &roomy);
    const rlimit full{32, roomy.rlim_max};
    Store store(path());
    setrlimit(RLIMIT_FSIZE, &full);
    clear(store, "second");
    clear(store, "third");
    setrlimit(RLIMIT_FSIZE, &roomy);
    EXPECT_EQ(told(store), "Could not save " + (path() / "progress.json").string() + ": File too large.\n");
    EXPECT_EQ(bytes_of("progress.json"), good);
    EXPECT_EQ(bytes_of("progress.json.bak"), good);
    EXPECT_EQ(std::distance(fs::directory_iterator(path()), {}), 2);
  });
  EXPECT_EQ(status_of(child), 0);
  EXPECT_EQ(saved().rooms.size(), 3U);
  EXPECT_EQ(saved().totals.clears, 3);
}

TEST_F(Saves, AFolderThatCannotBeWrittenIsToldAndPlayGoesOn) {
  play("first");
  const std::string good = bytes_of("progress.json");
  fs::permissions(path() / "progress.json", fs::perms{0666});
  fs::permissions(path() / "progress.json.bak", fs::perms{0666});
  fs::permissions(path(), fs::perms{0555});
  const pid_t child = spawn([&] {
    constexpr uid_t nobody = 65534;
    ASSERT_TRUE(geteuid() != 0 || setuid(nobody) == 0);  // Root ignores permissions.
    for (const fs::path& place : {path(), path() / "new"}) {
      Store store(place);
      EXPECT_EQ(store.progress().rooms.contains("first"), place == path());
      clear(store, "second");
      EXPECT_EQ(told(store), "Could not save " + (place / "progress.json").string() + ": Permission denied.\n");
      EXPECT_TRUE(store.progress().rooms.contains("second"));
    }
  });
  EXPECT_EQ(status_of(child), 0);
  fs::permissions(path(), fs::perms::owner_all);
  EXPECT_EQ(bytes_of("progress.json"), good);
}

TEST_F(Saves, APipeOrAnEndlessDeviceForASaveIsToldAndLeftAlone) {
  ASSERT_EQ(mkfifo((path() / "progress.json").c_str(), S_IRWXU), 0);
  fs::create_symlink("/dev/zero", path() / "settings.json");
  Store store(path());
  clear(store, "first");
  const std::string messages = told(store);
  EXPECT_TRUE(has(messages, "progress.json: this is a device or a pipe"));
  EXPECT_TRUE(has(messages, "settings.json: this is a device or a pipe"));
  EXPECT_TRUE(fs::is_fifo(path() / "progress.json"));
}

TEST_F(Saves, TheUsualFolderFollowsTheXdgRules) {
  setenv("HOME", path().c_str(), 1);
  for (const char* unusable : {"", "relative"}) {
    setenv("XDG_DATA_HOME", unusable, 1);
    EXPECT_EQ(user_save_folder(), path() / ".local/share/quarterstitch");
  }
  EXPECT_EQ(fs::status(path() / ".local/share").permissions(), fs::perms::owner_all);
  setenv("XDG_DATA_HOME", (path() / "data").c_str(), 1);
  EXPECT_EQ(user_save_folder(), path() / "data/quarterstitch");
  unsetenv("XDG_DATA_HOME");
  setenv("HOME", "", 1);
  EXPECT_EQ(user_save_folder(), fs::path());
}

TEST_F(Saves, AWriteAddsToStandardOutputEvenWhenThatIsAFile) {
  testing::internal::CaptureStdout();
  const bool failed = write_safely("/dev/stdout", "one ") || write_safely("/dev/stdout", "two");
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "one two");
  EXPECT_FALSE(failed);
}

TEST_F(Saves, AWriteKeepsPermissions) {
  const fs::path file = folder.write("room.json", "old");
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, private_file);
  EXPECT_FALSE(write_safely(file, ""));
  EXPECT_EQ(fs::status(file).permissions(), private_file);
}

}  // namespace
}  // namespace qs::test
