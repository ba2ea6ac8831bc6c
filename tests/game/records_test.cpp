// A record follows its room.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "quarterstitch/game/profile.hpp"
#include "quarterstitch/world/fingerprint.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/shipped.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;
using game::Profile;
using Paths = std::vector<fs::path>;

const std::string hall = R"({"name": "Hall", "tiles": ["########", "#......#", "#@..o.E#", "########"]})";
const std::string edited = R"({"name": "Hall", "tiles": ["########", "#...o..#", "#@..o.E#", "########"]})";
const std::string other_hall = R"({"name": "Other", "tiles": ["########", "#......#", "#@.o..E#", "########"]})";
const std::string shaft = R"({"name": "Hall", "tiles": ["###", "#@#", "#.#", "#.#", "#E#", "###"]})";

/// Each step is a launch of its own. Every test runs once with its rooms as the campaign, and once as My rooms.
class Records : public testing::TestWithParam<bool> {
 protected:
  static bool is_campaign() { return GetParam(); }

  fs::path save(const std::string& name, const std::string& text) const { return saves.write("rooms/" + name, text); }

  fs::path rename(const fs::path& room, const std::string& name) const {
    fs::path renamed = save(name, "");
    fs::rename(room, renamed);
    return renamed;
  }

  Profile launch() const {
    return {saves.path(),
            campaign_of(is_campaign() ? formats::scan_rooms(saves.path() / "rooms").value.value() : Paths{}),
            source_data()};
  }

  void clear(const fs::path& room, physics::Ticks time, bool assisted = false) const {
    launch().record_clear(room, load_plan(room), {.clock = time}, {{time / 2, {world::Key::right}}}, assisted);
  }

  /// What its card shows: its stars, and its best time or 0.
  std::pair<int, physics::Ticks> card(const fs::path& room) const {
    Profile profile = launch();
    const storage::BestRun* const best = profile.best(room, load_plan(room));
    EXPECT_TRUE(best == nullptr || best->ghost.at(0).tick == best->time / 2);
    return {profile.record(room).stars.count(), best != nullptr ? best->time : 0};
  }

  static constexpr std::pair<int, physics::Ticks> unplayed{0, 0};
  TempFolder saves;
};

TEST_P(Records, AnEditKeepsTheStarsAndEachVersionItsOwnRun) {
  const fs::path room = save("a.json", hall);
  clear(room, 100);
  EXPECT_EQ(card(save("a.json", edited)), std::pair(3, 0));
  clear(room, 900);
  EXPECT_EQ(card(save("a.json", hall)), std::pair(3, 100));
  clear(room, 90);
  EXPECT_EQ(card(save("a.json", edited)), std::pair(3, 900));
  EXPECT_EQ(card(save("a.json", hall)), std::pair(3, 90));
}

TEST_P(Records, FollowARenameAndThenAnEdit) {
  clear(save("a.json", hall), 100, /*assisted=*/true);
  EXPECT_EQ(card(rename(saves.path() / "rooms/a.json", "deep/b.json")), std::pair(1, 0));
  EXPECT_EQ(card(save("deep/b.json", edited)), std::pair(1, 0));
}

TEST_P(Records, FollowARenameAndAnEditMadeTogether) {
  clear(save("a.json", hall), 100);
  fs::remove(saves.path() / "rooms/a.json");
  EXPECT_EQ(card(save("b.json", edited)), std::pair(3, 0));
}

TEST_P(Records, NeverGoToANewRoomUnderTheOldName) {
  const fs::path room = save("a.json", hall);
  clear(room, 100);
  EXPECT_EQ(card(save("a.json", other_hall)), unplayed);
  clear(room, 200, /*assisted=*/true);
  EXPECT_EQ(card(room), std::pair(1, 0));
  EXPECT_EQ(card(save("a.json", hall)), std::pair(3, 100));
}

TEST_P(Records, StayWithARenamedRoomEvenIfALookAlikeTakesItsName) {
  const fs::path room = save("a.json", hall);
  clear(room, 100);
  const fs::path renamed = rename(room, "z.json");
  EXPECT_EQ(card(save("a.json", edited)), unplayed);
  EXPECT_EQ(card(renamed), std::pair(3, 100));
}

TEST_P(Records, FollowTheirOwnRoomPastOneThatOnlyPlaysTheSame) {
  const fs::path room = save("m.json", hall);
  const fs::path twin = save("a.json", std::string(hall).insert(hall.find("Hall"), "Great "));
  clear(room, 100);
  const fs::path renamed = rename(room, "z.json");
  EXPECT_EQ(card(twin), unplayed);
  EXPECT_EQ(card(renamed), std::pair(3, 100));
}

TEST_P(Records, OutlastARedrawingFromScratchOnlyInTheCampaign) {
  clear(save("a.json", hall), 100);
  EXPECT_EQ(card(save("a.json", shaft)), std::pair(is_campaign() ? 3 : 0, 0));
}

TEST_P(Records, SwapWithTheirRooms) {
  clear(save("a.json", hall), 100);
  clear(save("b.json", other_hall), 200);
  save("b.json", hall);
  EXPECT_EQ(card(save("a.json", other_hall)), std::pair(3, 200));
  EXPECT_EQ(card(saves.path() / "rooms/b.json"), std::pair(3, 100));
}

TEST_P(Records, AreNotSharedByACopyNorByANamesake) {
  const Paths rooms{save("one/room.json", hall), save("two/room.json", hall), save("three/room.json", other_hall)};
  clear(rooms[1], 100);
  EXPECT_EQ(card(rooms[0]), unplayed);
  EXPECT_EQ(card(rooms[1].parent_path() / "." / "room.json"), std::pair(3, 100));
  EXPECT_EQ(card(rooms[2]), unplayed);
  EXPECT_EQ(launch().stars(), is_campaign() ? 3 : 0);
}

TEST_P(Records, AreNotTakenByACopyWhileTheirRoomIsBeingEdited) {
  const fs::path room = save("a.json", hall);
  clear(room, 100);
  const fs::path copy = save("copy.json", hall);
  for (const std::string& draft : {std::string("{"), edited}) {
    save("a.json", draft);
    card(copy);
  }
  EXPECT_EQ(card(save("a.json", hall)), std::pair(3, 100));
  EXPECT_EQ(card(copy), unplayed);
}

TEST_P(Records, BelongToAFileWhoseNameIsNotUtf8) {
  clear(save("caf\xe9.json", hall), 100);
  EXPECT_EQ(card(saves.path() / "rooms/caf\xe9.json"), std::pair(3, 100));
}

TEST_P(Records, OfASpeedrunFollowItsRooms) {
  const Paths rooms{save("a.json", hall), save("b.json", other_hall)};
  for (const fs::path& room : rooms) clear(room, 100);
  launch().record_speedrun(rooms, {{100, 200}});
  const Paths renamed{rename(rooms[0], "first.json"), rooms[1]};
  EXPECT_NE(launch().best_speedrun(renamed), std::nullopt);
}

INSTANTIATE_TEST_SUITE_P(Rooms, Records, testing::Bool(),
                         [](const auto& kind) { return kind.param ? "OfTheCampaign" : "OfMyOwn"; });

/// What 0.1.0 wrote after a clear of the first room, a skip of the second, and a clear in My rooms.
class SavesOfTheFirstRelease : public testing::Test {
 protected:
  SavesOfTheFirstRelease() {
    fs::copy(QUARTERSTITCH_SOURCE_DIR "/tests/game/fixtures/saves-0.1.0", saves.path(), fs::copy_options::recursive);
  }

  static void expect_ghost(Profile& profile, const fs::path& room, physics::Ticks time) {
    const storage::BestRun* const best = profile.best(room, load_plan(room));
    ASSERT_NE(best, nullptr) << room;
    EXPECT_EQ(best->time, time);
    EXPECT_EQ(replay(world::Room(load_plan(room)), best->ghost).clock, time);
    EXPECT_EQ(profile.record(room).stars.count(), 3);
  }

  TempFolder saves;
  Paths campaign = campaign_rooms();
};

TEST_F(SavesOfTheFirstRelease, OpenWholeBeforeAndAfterThisOneHasSaved) {
  for (int launch = 0; launch < 2; ++launch) {
    Profile profile(saves.path(), campaign_of(campaign), source_data());
    expect_ghost(profile, campaign[0], 1871);
    expect_ghost(profile, saves.path() / "rooms/nook.json", 153);
    EXPECT_EQ(profile.next_room(), 2U);
    EXPECT_EQ(profile.progress().totals, (storage::Totals{2153, 2, 0, 0}));
    EXPECT_EQ(profile.take_messages(), std::vector<std::string>{});
  }
}

TEST_F(SavesOfTheFirstRelease, FollowARoomThatWasRenamedMeanwhile) {
  fs::rename(saves.path() / "rooms/nook.json", saves.path() / "rooms/cranny.json");
  const fs::path newcomer = saves.write("rooms/nook.json", hall);
  Profile profile(saves.path(), campaign_of(campaign), source_data());
  EXPECT_EQ(profile.record(newcomer).stars.count(), 0);
  expect_ghost(profile, saves.path() / "rooms/cranny.json", 153);
}

TEST_F(SavesOfTheFirstRelease, GiveARecordThatTwoRoomsSharedToTheOneThatWasPlayed) {
  const fs::path played = saves.path() / "b/loose-end.json";
  const Paths namesakes{saves.write("a/loose-end.json", hall), saves.write("b/loose-end.json", "")};
  fs::copy_file(source_data().root / "tests/game/fixtures/loose-end-0.1.0.json", played,
                fs::copy_options::overwrite_existing);
  Profile profile(saves.path(), campaign_of(namesakes), source_data());
  EXPECT_EQ(profile.stars(), 3);
  expect_ghost(profile, played, 1871);
}

TEST_F(SavesOfTheFirstRelease, KeepARunThroughAWholeCampaignOfNamesakes) {
  saves.write("progress.json", R"({"version": 1, "speedruns": {"room, room": {"splits": [100, 250]}}})");
  const Paths namesakes{saves.write("a/room.json", hall), saves.write("b/room.json", other_hall)};
  const Profile profile(saves.path(), campaign_of(namesakes), source_data());
  ASSERT_NE(profile.best_speedrun(namesakes), std::nullopt);
  EXPECT_EQ(profile.best_speedrun(namesakes)->time(), 250);
}

/// What the Windows build wrote after a clear of the first room, and one of a room that came as a code.
TEST(SavesFromAnotherSystem, OpenWhole) {
  const TempFolder saves;
  fs::copy(QUARTERSTITCH_SOURCE_DIR "/tests/game/fixtures/saves-from-windows", saves.path(),
           fs::copy_options::recursive);
  const fs::path own = saves.path() / "rooms/Дом-家.json";
  Profile profile(saves.path(), campaign_of(campaign_rooms()), source_data());
  EXPECT_EQ(profile.next_room(), 1U);
  EXPECT_EQ(profile.record(own).stars.count(), 3);
  const storage::BestRun* const best = profile.best(own, load_plan(own));
  ASSERT_NE(best, nullptr);
  EXPECT_EQ(replay(world::Room(load_plan(own)), best->ghost).clock, best->time);
  EXPECT_EQ(profile.take_messages(), std::vector<std::string>{});
}

TEST(SavesFromAnotherSystem, FindARoomThatWasKeptOutsideTheSaveFolder) {
  for (const std::string place : {"C:/Rooms/hall.json", "/home/me/rooms/hall.json"}) {
    const TempFolder saves;
    const fs::path room = saves.write("rooms/hall.json", hall);
    saves.write("progress.json", fmt::format(R"({{"version": 1, "rooms": {{"{0}": {{"cleared": true,
                                "seen": {{"place": "{0}", "fingerprint": "{1:016x}"}}}}}}}})",
                                             place, world::fingerprint(load_plan(room))));
    Profile profile(saves.path(), campaign_of(campaign_rooms()), source_data());
    EXPECT_TRUE(profile.record(room).stars.cleared) << place;
  }
}

}  // namespace
}  // namespace qs::test
