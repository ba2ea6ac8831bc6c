// What takes another process: kills, rivals, a size limit and another user.
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#include "quarterstitch/world/random.hpp"
#include "saves.hpp"
#include "support/patience.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;
using storage::Store;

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

TEST_F(Saves, TwoHundredKillsWhileSavingLoseNothingThatWasSaved) {
  world::Random random(1);
  for (int round = 0; round < 200; ++round) {
    if (round % 25 == 0) std::filesystem::remove_all(path());  // Or the save grows until the rounds are slow.
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    const std::int64_t before = saved().totals.clears;
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = spawn([&] {
      Store store(path());
      do {
        store.settings().doll = std::to_string(store.progress().totals.clears + 1);
        clear(store, store.settings().doll);
      } while (write(ends[1], "+", 1) == 1);
    });
    close(ends[1]);
    char mark = 0;
    std::int64_t finished = read(ends[0], &mark, 1);                 // From here on the child does nothing but save.
    const auto one_save = std::chrono::steady_clock::now() - start;  // So that kills reach every step, on any disk.
    std::this_thread::sleep_for(one_save * random.between(0, 1000) / 1000);
    kill(child, SIGKILL);
    ASSERT_TRUE(WIFSIGNALED(status_of(child)));
    while (read(ends[0], &mark, 1) == 1) ++finished;
    close(ends[0]);

    Store store(path());
    ASSERT_EQ(told(store), "") << round;
    ASSERT_GE(store.progress().totals.clears, before + finished);
    ASSERT_EQ(std::ssize(store.progress().rooms), store.progress().totals.clears);
    ASSERT_GE(std::stoi(store.settings().doll), before + finished);
  }
}

TEST_F(Saves, TwoProcessesSavingAtOnceLoseNothing) {
  constexpr int clears = 40;
  const auto rival = [&](const std::string& name, int storage::Settings::*volume) {
    return spawn([&] {
      Store store(path());
      for (int room = 1; room <= clears; ++room) {
        store.settings().*volume = room;
        clear(store, name + std::to_string(room));
      }
      EXPECT_EQ(told(store), "");
    });
  };
  const pid_t one = rival("a", &storage::Settings::music_volume);
  const pid_t other = rival("b", &storage::Settings::effects_volume);
  EXPECT_EQ(status_of(one), 0);
  EXPECT_EQ(status_of(other), 0);
  const Store store(path());
  EXPECT_EQ(std::ssize(store.progress().rooms), 2 * clears);
  EXPECT_EQ(store.progress().totals.clears, 2 * clears);
  EXPECT_EQ(store.settings(), (storage::Settings{.music_volume = clears, .effects_volume = clears}));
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

TEST_F(Saves, ASaveThatFailsOnQuittingSaysSoOnStandardErrorOnce) {
  const fs::path not_a_folder = folder.write("notes", "mine");
  for (const bool was_told_before : {false, true}) {
    testing::internal::CaptureStderr();
    {
      Store store(not_a_folder);
      store.progress().totals.turns = 1;
      if (was_told_before) store.save();
      EXPECT_EQ(told(store).empty(), !was_told_before);
    }
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "quarterstitch: Could not save " + (not_a_folder / "progress.json").string() + ": Not a directory.\n");
  }
}

TEST_F(Saves, QuittingWithAllSavedSaysNothing) {
  testing::internal::CaptureStderr();
  play("first");
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST_F(Saves, ASaveOfMillionsOfValuesIsSetAsideUnread) {
  std::string values(15 * mebibyte, ',');
  for (std::size_t at = 0; at < values.size(); at += 2) values[at] = '0';
  folder.write("progress.json", R"({"version": 1, "more": [)" + values + "]}");
  Store store(path());
  EXPECT_TRUE(has(told(store), "more keys and values than the limit of 500000"));
  EXPECT_TRUE(fs::exists(path() / "progress.json.damaged-1"));
}

TEST_F(Saves, ASaveOfTooManyValuesToReadBackIsNotWritten) {
  play("first");
  Store store(path());
  store.progress().speedruns["endless"].splits.resize(500'000);
  store.save();
  EXPECT_TRUE(has(told(store), "too large to read back"));
  EXPECT_TRUE(saved().rooms.contains("first"));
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

TEST_F(Saves, AFileForAFolderOrAFolderForAFileIsTold) {
  Store in_a_file(folder.write("notes", "mine"));
  clear(in_a_file, "first");
  EXPECT_TRUE(told(in_a_file).starts_with("Could not save"));
  EXPECT_EQ(bytes_of("notes"), "mine");

  fs::create_directory(path() / "progress.json");
  Store store(path());
  clear(store, "first");
  EXPECT_TRUE(has(told(store), "this is a folder"));
}

}  // namespace
}  // namespace qs::test
