#include "saves.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;
using namespace storage;
using world::Key;

constexpr const char* fixtures = QUARTERSTITCH_SOURCE_DIR "/tests/storage/fixtures/";

Progress progress_of_the_fixture() {
  const world::Route ghost{{0, {Key::right}},
                           {100, {Key::right, Key::jump}},
                           {180, {}},
                           {200, {Key::left, Key::up, Key::down, Key::turn, Key::retry}}};
  return {.rooms = {{"loose-end", {{true, true, false}, false, false, BestRun{900, 0xfedcba9876543210, 2, ghost}}},
                    {"./rooms/étoile.json", {.skipped = true}}},
          .speedruns = {{"loose-end, mind-the-pins", {{950, 2400}}}},
          .totals = {5'000'000'000, 3, 7, 21},
          .opened = {"mind-the-pins"}};
}

Settings settings_of_the_fixture() {
  return {.music_volume = 30,
          .effects_volume = 80,
          .mute = true,
          .fullscreen = true,
          .speed = 60,
          .no_unravelling = true,
          .shake = false,
          .flashes = false,
          .backdrop_motion = false,
          .high_contrast = true,
          .turn_cue = false,
          .race_ghost = false,
          .practice_feel = "classic",
          .doll = "clover",
          .trail = "ivy",
          .bindings = {{"jump", {"key:Z", "pad:a"}}, {"retry", {}}}};
}

Progress with_best(BestRun best) { return {.rooms = {{"room", {.best = std::move(best)}}}}; }

/// The wordiest ghost of that many changes.
world::Route long_ghost(int changes) {
  world::Keys keys;
  for (const Key key : world::all_keys) keys.add(key);
  world::Route route;
  for (int index = 0; index < changes; ++index) route.push_back({index * (world::max_route_duration / changes), keys});
  return route;
}

TEST_F(Saves, VersionOneFilesAreRead) {
  fs::copy(fs::path(fixtures) / "progress-1.json", path() / "progress.json");
  fs::copy(fs::path(fixtures) / "settings-1.json", path() / "settings.json");
  Store store(path());
  EXPECT_EQ(store.progress(), progress_of_the_fixture());
  EXPECT_EQ(store.settings(), settings_of_the_fixture());
  EXPECT_EQ(told(store), "");
}

TEST_F(Saves, EverythingComesBackFromANewFolderNamedInAnyScript) {
  const fs::path deep = path() / "Сохранения" / "保存 データ" / "حفظ 🧵";
  {
    Store store(deep);
    store.progress() = progress_of_the_fixture();
    store.settings() = settings_of_the_fixture();
  }
  Store store(deep);
  EXPECT_EQ(store.progress(), progress_of_the_fixture());
  EXPECT_EQ(store.settings(), settings_of_the_fixture());
  EXPECT_EQ(told(store), "");
}

TEST_F(Saves, AFirstLaunchSaysAndWritesNothing) {
  {
    Store store(path());
    store.save();
    EXPECT_EQ(told(store), "");
  }
  EXPECT_TRUE(fs::is_empty(path()));
}

TEST_F(Saves, UnknownRoomsAndKeysAreKept) {
  folder.write("progress.json", R"({"Version": 1, "pets": ["moth"], "totals": {"naps": 4}, "Rooms": {
    "gone": {"cleared": true}, "A": {"skipped": true},
    "a": {"Cleared": false, "medal": "tin", "best": {"ticks": 5, "fingerprint": "1", "wind": 2}}}})");
  folder.write("settings.json", R"({"MUTE": null, "language": "cy"})");
  {
    Store store(path());
    store.settings().mute = true;
    clear(store, "a");
  }
  for (const char* kept : {"\"moth\"", "\"naps\": 4", "\"medal\": \"tin\"", "\"wind\": 2"}) {
    EXPECT_TRUE(has(bytes_of("progress.json"), kept)) << kept;
  }
  EXPECT_TRUE(has(bytes_of("settings.json"), "\"language\": \"cy\""));
  Store store(path());
  EXPECT_TRUE(store.progress().rooms.at("gone").stars.cleared);
  EXPECT_TRUE(store.progress().rooms.at("a").stars.cleared);
  EXPECT_FALSE(store.progress().rooms.at("A").stars.cleared);
  EXPECT_TRUE(store.settings().mute);
  EXPECT_EQ(told(store), "");
}

TEST_F(Saves, SettingsMayBeTypedLoosely) {
  folder.write("settings.json", R"({"Speed": "70", /* easier */ "practice_feel": " Classic ",})");
  EXPECT_EQ(Store(path()).settings(), (Settings{.speed = 70, .practice_feel = "classic"}));
}

TEST_F(Saves, ADamagedFileIsSetAsideAndTheGoodCopyUsed) {
  play("first");
  const std::string good = bytes_of("progress.json");
  const std::vector<std::string> damages{
      "",
      good.substr(0, good.size() / 2),
      std::string(good.size(), '\0'),
      good.substr(0, 20) + std::string(99, '\0'),
      "{}",
      "[]",
      "null",
      R"({"version": 0})",
      R"({"version": 1, "rooms": {"a": {"best": {"ticks": 1, "fingerprint": "1", "ghost": "5r 0j"}}}})",
      R"({"version": 1, "rooms": {"a": {"best": {"ticks": 1, "fingerprint": "yarn"}}}})"};
  int count = 0;
  for (const std::string& damage : damages) {
    SCOPED_TRACE(damage);
    folder.write("progress.json", damage);
    const std::string aside = "progress.json.damaged-" + std::to_string(++count);
    Store store(path());
    EXPECT_TRUE(store.progress().rooms.contains("first"));
    const std::string message = told(store);
    EXPECT_TRUE(message.ends_with("set aside as " + aside + ". The last good copy is used.\n")) << message;
    EXPECT_EQ(bytes_of(aside), damage);
    EXPECT_EQ(bytes_of("progress.json"), good);
    EXPECT_EQ(bytes_of("progress.json.bak"), good);
  }
}

TEST_F(Saves, AFileCutOffAtAnyByteLosesNoSetting) {
  Store(path()).settings() = settings_of_the_fixture();
  const std::string good = bytes_of("settings.json");
  for (std::size_t size = 0; size + 1 < good.size(); size += 7) {
    folder.write("settings.json", good.substr(0, size));
    EXPECT_EQ(Store(path()).settings(), settings_of_the_fixture()) << size;
  }
}

TEST_F(Saves, WithBothCopiesDamagedBothAreKeptAndPlayStartsAfresh) {
  folder.write("progress.json", "{\"ver");
  folder.write("progress.json.bak", "");
  play("first");
  EXPECT_EQ(bytes_of("progress.json.damaged-1"), "{\"ver");
  EXPECT_EQ(bytes_of("progress.json.bak.damaged-1"), "");
  EXPECT_EQ(saved().rooms.size(), 1U);
}

TEST_F(Saves, AFileDamagedDuringPlayIsSetAsideToo) {
  Store store(path());
  clear(store, "first");
  folder.write("progress.json", "scraps");
  clear(store, "second");
  EXPECT_TRUE(has(told(store), "set aside"));
  EXPECT_EQ(bytes_of("progress.json.damaged-1"), "scraps");
  EXPECT_EQ(saved(), store.progress());
}

TEST_F(Saves, ANewerFileIsNeverSavedOverEvenIfItArrivesDuringPlay) {
  const std::string newer = R"({"version": 2, "rooms": 7, "speed": "brisk"})";
  Store running(path());
  for (const std::string name : {"progress.json", "settings.json"}) folder.write(name, newer);
  Store launched(path());
  for (Store* store : {&running, &launched}) {
    store->settings().mute = true;
    clear(*store, "first");
    const std::string message = told(*store);
    EXPECT_TRUE(has(message, "progress.json is from a newer version")) << message;
    EXPECT_TRUE(has(message, "settings.json is from a newer version")) << message;
    clear(*store, "second");
    EXPECT_EQ(told(*store), "");
  }
  EXPECT_EQ(bytes_of("progress.json"), newer);
  EXPECT_EQ(bytes_of("settings.json"), newer);
  EXPECT_EQ(std::distance(fs::directory_iterator(path()), {}), 2);
}

TEST_F(Saves, ANewerGoodCopyIsNeverSavedOver) {
  folder.write("progress.json.bak", R"({"version": 2})");
  play("first");
  EXPECT_EQ(bytes_of("progress.json.bak"), R"({"version": 2})");
  EXPECT_FALSE(fs::exists(path() / "progress.json"));
}

TEST_F(Saves, TwoGamesKeepEachOthersSettings) {
  {
    Store one(path());
    Store other(path());
    one.settings().music_volume = 10;
    other.settings().doll = "ember";
  }
  EXPECT_EQ(Store(path()).settings(), (Settings{.music_volume = 10, .doll = "ember"}));
}

TEST_F(Saves, ALongGhostForEachRoomOfTheCampaignIsKept) {
  Store store(path());
  for (int room = 0; room < 100; ++room)
    store.progress().rooms[std::to_string(room)].best = {.ghost = long_ghost(11'000)};
  clear(store, "0");
  EXPECT_EQ(told(store), "");
  EXPECT_TRUE(saved() == store.progress());
}

TEST_F(Saves, GhostsPastTheSizeLimitGoLongestFirstAndTheirTimesStay) {
  Store store(path());
  for (const char* room : {"a", "b", "c"})
    store.progress().rooms[room].best = {.time = 9, .ghost = long_ghost(720'000)};
  store.progress().rooms["short"].best = {.ghost = long_ghost(10)};
  clear(store, "a");
  const Progress progress = saved();
  EXPECT_EQ(progress.rooms.at("short"), store.progress().rooms.at("short"));
  EXPECT_EQ(progress.rooms.at("c").best, (BestRun{.time = 9}));
}

TEST_F(Saves, OnlyOldDraftsAreSweptAway) {
  const fs::path old = folder.write(".quarterstitch-1.tmp", "");
  const fs::path fresh = folder.write(".quarterstitch-2.tmp", "");
  fs::last_write_time(old, fs::last_write_time(old) - std::chrono::hours{2});
  play("first");
  EXPECT_FALSE(fs::exists(old));
  EXPECT_TRUE(fs::exists(fresh));
}

TEST(Merging, KeepsEveryStarAndTheFasterRunsAndAddsUpTotals) {
  const Progress base{.totals = {.clears = 10}};
  const Progress mine{{{"a", {{true, true, false}, false, true, BestRun{500}}}}, {{"all", {{1, 9}}}}, {.clears = 12}};
  const Progress theirs{{{"a", {{true, false, true}, true, false, BestRun{400}}}}, {{"all", {{2, 8}}}}, {.clears = 13}};
  const Progress both{{{"a", {{true, true, true}, true, true, BestRun{400}}}}, {{"all", {{2, 8}}}}, {.clears = 15}};
  EXPECT_EQ(merge(base, mine, theirs), both);
  EXPECT_EQ(merge(base, theirs, mine), both);
}

TEST(Merging, KeepsEveryBadgeAndAllThatWasShownUnlessItWasAskedForAgain) {
  const Progress base{.shown = {"lesson", "opening"}};
  const Progress mine{.badges = {"a"}, .shown = {"opening", "tip"}};
  const Progress theirs{.badges = {"b"}, .shown = {"lesson", "opening", "other"}};
  EXPECT_EQ(merge(base, mine, theirs), (Progress{.badges = {"a", "b"}, .shown = {"opening", "other", "tip"}}));
}

TEST(Merging, KeepsEveryDayAndTheLongerGameOfEndless) {
  const Progress mine{.days = {"2027-01-01"}, .endless = 4};
  const Progress theirs{.days = {"2027-01-02"}, .endless = 3};
  const Progress both{.days = {"2027-01-01", "2027-01-02"}, .endless = 4};
  EXPECT_EQ(merge({}, mine, theirs), both);
  EXPECT_EQ(merge({}, theirs, mine), both);
}

TEST(Merging, KeepsTheRunOfEachVersionAndKnowsTheLatest) {
  const Progress before = with_best({.time = 100, .fingerprint = 1, .edition = 0});
  const Progress after = with_best({.time = 900, .fingerprint = 2, .edition = 1});
  Progress both = after;
  both.rooms.at("room").earlier = {*before.rooms.at("room").best};
  EXPECT_EQ(merge({}, before, after), both);
  EXPECT_EQ(merge({}, after, before), both);
}

}  // namespace
}  // namespace qs::test
