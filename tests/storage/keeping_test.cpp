// Nothing that a person typed is lost to a save.

#include <set>

#include "quarterstitch/storage/safe_write.hpp"
#include "quarterstitch/storage/save_folder.hpp"
#include "saves.hpp"
#include "support/system.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;
using namespace storage;

TEST_F(Saves, EveryReplacedFileIsKeptOnceAndTheLatestAsBak) {
  const fs::path file = folder.write("a.route", "by hand");
  for (const char* text : {"one", "two", "one", "two", "two", "one", "three"})
    EXPECT_FALSE(write_keeping_copy(file, text).fault);
  EXPECT_EQ(bytes_of("a.route"), "three");
  EXPECT_EQ(bytes_of("a.route.bak"), "one");
  std::multiset<std::string> all;
  for (const fs::path& each : fs::directory_iterator(path())) all.insert(bytes_of(each.filename().string()));
  EXPECT_EQ(all, (std::multiset<std::string>{"by hand", "one", "one", "two", "three"}));
}

TEST_F(Saves, ANewFileNeverTakesANameThatIsInUse) {
  EXPECT_FALSE(create_safely(path() / "a", "first"));
  EXPECT_EQ(create_safely(path() / "a", "second"), std::errc::file_exists);
  EXPECT_EQ(bytes_of("a"), "first");
}

TEST_F(Saves, ANewFileNeverTakesTheNameOfALink) {
  NEEDS_SYMBOLIC_LINKS();
  fs::create_symlink("nowhere", path() / "link");
  EXPECT_EQ(create_safely(path() / "link", "new"), std::errc::file_exists);
}

TEST_F(Saves, OneBadSettingFallsBackAloneAndIsNamed) {
  const Settings rest{.music_volume = 0, .shake = false, .flashes = false, .bindings = {{"jump", {"key:J"}}}};
  for (const std::string bad : {"45", "\"fast\"", "fast", "70%", "70,5", "[70]", "", "“70”", "\"70"}) {
    folder.write("settings.json", "{\"music_volume\": 0, \"flashes\": false,\n\"speed\": " + bad +
                                      ",\n\"shake\": false, \"bindings\": {\"jump\": [\"key:J\"]}}");
    Store store(path());
    EXPECT_EQ(store.settings(), rest) << bad;
    EXPECT_TRUE(told(store).starts_with("settings.json, line 2: 'speed' must be")) << bad;
  }
}

TEST_F(Saves, ABadSettingFallsBackToItsLastGoodValue) {
  Store(path()).settings() = {.mute = true, .flashes = false, .bindings = {{"jump", {"key:J"}}}};
  folder.write("settings.json", R"({"flashes": "of", "bindings": {"jump": "key:K", "turn": ["key:T"]}})");
  EXPECT_EQ(Store(path()).settings(),
            (Settings{.flashes = false, .bindings = {{"jump", {"key:J"}}, {"turn", {"key:T"}}}}));
}

TEST_F(Saves, ASettingGivenTwiceCanStillBeChanged) {
  folder.write("settings.json", R"({"speed": 60, "Speed": 70})");
  Store(path()).settings().speed = 80;
  EXPECT_EQ(Store(path()).settings().speed, 80);
}

TEST_F(Saves, SettingsAsTheyWereTypedAreKeptThroughAnyNumberOfSaves) {
  const std::string typed = R"({"speed": 45 /* for Sundays */})";
  folder.write("settings.json", typed);
  for (const int volume : {10, 20, 30}) Store(path()).settings().music_volume = volume;
  EXPECT_EQ(bytes_of("settings.json.1.bak"), typed);
  EXPECT_FALSE(fs::exists(path() / "settings.json.2.bak"));
}

TEST_F(Saves, ALinkedFileStaysALinkWhateverItHolds) {
  NEEDS_SYMBOLIC_LINKS();
  for (const std::string text : {R"({"speed": 45})", R"({"spe)", ""}) {
    const fs::path target = folder.write("dotfiles/game.json", text);
    fs::remove(path() / "settings.json.bak");
    fs::remove(path() / "settings.json");
    fs::create_symlink(target, path() / "settings.json");
    Store(path()).settings().mute = true;
    EXPECT_TRUE(fs::is_symlink(path() / "settings.json")) << text;
    EXPECT_TRUE(has(bytes_of("dotfiles/game.json"), "\"mute\": true")) << text;
  }
  EXPECT_EQ(bytes_of("settings.json.damaged-1"), R"({"spe)");
}

TEST_F(Saves, ProgressWithOneBadValueAndNoGoodCopyLosesOnlyThat) {
  folder.write("progress.json",
               R"({"version": 1, "rooms": {"a": {"cleared": true, "best": {"ticks": -1, "fingerprint": "1"}}}})");
  EXPECT_EQ(saved(), (Progress{.rooms = {{"a", {.stars = {.cleared = true}}}}}));
  EXPECT_EQ(saved().rooms.size(), 1U);
}

TEST_F(Saves, HavingNowhereToSaveIsKnownBeforeTheFirstSave) {
  const fs::path in_a_file = folder.write("notes", "") / "saves";
  EXPECT_TRUE(has(why_unsavable({}), "Nothing will be saved"));
  EXPECT_EQ(why_unsavable(in_a_file), "Nothing can be saved in " + in_a_file.string() + ": Not a directory.");
  EXPECT_EQ(why_unsavable(path() / "not/yet"), "");
  EXPECT_FALSE(Store().keeps_progress());
  EXPECT_FALSE(Store(in_a_file).keeps_progress());
  EXPECT_TRUE(Store(path()).keeps_progress());
  folder.write("progress.json", R"({"version": 2})");
  EXPECT_FALSE(Store(path()).keeps_progress());
}

}  // namespace
}  // namespace qs::test
