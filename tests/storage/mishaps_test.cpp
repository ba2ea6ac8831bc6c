// Kills, rivals, and saves that cannot be made or read.

#include <thread>

#include "quarterstitch/platform/waiting.hpp"
#include "quarterstitch/world/random.hpp"
#include "saves.hpp"
#include "support/process.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;
using storage::Store;

TEST_F(Saves, TwoHundredKillsWhileSavingLoseNothingThatWasSaved) {
  world::Random random(1);
  for (int round = 0; round < 200; ++round) {
    if (round % 25 == 0) std::filesystem::remove_all(path());  // Or the save grows until the rounds are slow.
    const std::int64_t before = saved().totals.clears;
    Process saver({QUARTERSTITCH_SAVER, path().string(), "music", "1000000"});
    ASSERT_TRUE(eventually([&] { return !saver.out().empty(); }));  // From here on it does nothing but save.
    const auto start = std::chrono::steady_clock::now();
    ASSERT_TRUE(eventually([&, saves = saver.out().size()] { return saver.out().size() > saves; }));
    const auto one_save = std::chrono::steady_clock::now() - start;  // So that kills reach every step, on any disk.
    std::this_thread::sleep_for(one_save * random.between(0, 1000) / 1000);
    saver.crash();
    ASSERT_EQ(saver.wait(), -1);
    const std::int64_t finished = std::ssize(saver.out());

    Store store(path());
    ASSERT_EQ(saver.err() + told(store), "") << round;
    ASSERT_GE(store.progress().totals.clears, before + finished);
    ASSERT_EQ(std::ssize(store.progress().rooms), store.progress().totals.clears);
    ASSERT_GE(std::stoi(store.settings().doll), before + finished);
  }
}

TEST_F(Saves, TwoProcessesSavingAtOnceLoseNothing) {
  constexpr int clears = 90;
  Process one({QUARTERSTITCH_SAVER, path().string(), "music", std::to_string(clears)});
  Process other({QUARTERSTITCH_SAVER, path().string(), "effects", std::to_string(clears)});
  EXPECT_EQ(one.wait(), 0);
  EXPECT_EQ(other.wait(), 0);
  EXPECT_EQ(one.err() + other.err(), "");
  const Store store(path());
  EXPECT_EQ(std::ssize(store.progress().rooms), 2 * clears);
  EXPECT_EQ(store.progress().totals.clears, 2 * clears);
  EXPECT_EQ(store.settings().music_volume, clears);
  EXPECT_EQ(store.settings().effects_volume, clears);
}

TEST_F(Saves, AFolderIsLockedByOneAtATime) {
  const auto can_lock = [&] { return !platform::FolderLock(path(), std::chrono::milliseconds{10}).timed_out(); };
  {
    const platform::FolderLock first(path(), patience);
    EXPECT_FALSE(can_lock());
  }
  EXPECT_TRUE(can_lock());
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
