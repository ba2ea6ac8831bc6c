#include <gtest/gtest.h>

#include <atomic>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/days.hpp"
#include "quarterstitch/game/endless.hpp"
#include "quarterstitch/game/feats.hpp"
#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "support/driven_game.hpp"
#include "support/temp_folder.hpp"

namespace qs::game {
namespace {

using std::chrono::days;

constexpr Day new_year = std::chrono::year{2027} / 1 / 1;

/// The game, with a generator that notes its orders and can be held up, and a date that can be set.
class Generated : public testing::Test {
 protected:
  Generated() { launch(); }

  void launch() {
    game.reset();
    const auto generator = [this](const generator::Order& order, const generator::Workshop& workshop) {
      workshop.on_progress({});
      test::eventually([&] { return !is_held || workshop.stop.stop_requested(); });
      stops += workshop.stop.stop_requested() ? 1 : 0;
      ++orders;
      last_difficulty = order.difficulty;
      return test::corridor_for({order.seed + edition, order.difficulty}, workshop);
    };
    game = std::make_unique<test::DrivenGame>(
        test::Launch{.save_folder = folder, .generator = generator, .today = [this] { return today; }});
  }

  void wait_for(std::string_view screen) const {
    ASSERT_TRUE(game->wait_until([&] { return game->screen() == screen; })) << "it shows " << game->screen();
  }

  void clear_room() const {
    wait_for("play");
    game->send(test::key_down(SDL_SCANCODE_RIGHT));
    ASSERT_TRUE(game->wait_until([&] { return game->screen() != "play"; }));
    game->send(test::key_up(SDL_SCANCODE_RIGHT));
  }

  void open_day(int days_ago = 0) const {
    game->go(unwind());
    game->choose("Today's room");
    for (int day = 0; day < std::abs(days_ago); ++day) game->tap(days_ago > 0 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT);
    game->tap(SDL_SCANCODE_RETURN);
    wait_for("play");
  }

  void clear_day(int days_ago = 0) const {
    open_day(days_ago);
    clear_room();
  }

  void unravel() const {
    game->hold(SDL_SCANCODE_LEFT, 50);
    game->hold(SDL_SCANCODE_R, 50);
    game->wait(600);
  }

  const std::string& room_name() const { return game->session().room().plan().name; }
  Profile& profile() const { return game->context().profile; }
  Streaks streaks() const { return streaks_of(profile().progress().days, today); }
  int stars_on(Day day) const { return profile().record(file_of(game->context(), day)).stars.count(); }
  std::size_t rooms_kept() const { return sharing::list_shelf(folder / "rooms").value.value().size(); }

  test::TempFolder saves;
  std::filesystem::path folder = saves.path();
  Day today = new_year;
  std::atomic<bool> is_held = false;
  std::atomic<int> orders = 0;
  std::atomic<int> stops = 0;
  std::atomic<int> last_difficulty = 0;
  std::atomic<std::uint32_t> edition = 0;  ///< Another stands for a later release's generator.
  std::unique_ptr<test::DrivenGame> game;
};

using TodaysRoom = Generated;
using EndlessRooms = Generated;

TEST(Streaks, LastUntilAWholeDayIsMissed) {
  const std::set<std::string> cleared{"2026-12-20", "2026-12-21", "2026-12-22", "2026-12-31", "2027-01-01", "junk"};
  EXPECT_EQ(streaks_of(cleared, new_year), (Streaks{2, 3}));
  EXPECT_EQ(streaks_of(cleared, new_year + days{1}), (Streaks{2, 3}));
  EXPECT_EQ(streaks_of(cleared, new_year + days{2}), (Streaks{0, 3}));
  EXPECT_EQ(streaks_of({}, new_year), Streaks{});
}

TEST(Streaks, AreNotHiddenByADayClearedWhileTheClockRanAhead) {
  EXPECT_EQ(streaks_of({"2026-12-31", "2027-01-01", "2031-06-06"}, new_year).current, 2);
}

TEST_F(TodaysRoom, IsTheDatesOwnAndEarnsStarsAndAStreak) {
  clear_day();
  EXPECT_EQ(room_name(), "Corridor 20270101");
  today += days{1};
  clear_day();
  launch();
  EXPECT_EQ(stars_on(new_year), 3);
  EXPECT_EQ(streaks(), (Streaks{2, 2}));
  EXPECT_EQ(profile().stars(), 0);
  EXPECT_EQ(measure_career(profile(), game->context().campaign)[formats::Measure::own_rooms], 0);
}

TEST_F(TodaysRoom, CountsForTheStreakOnlyIfBegunOnItsDay) {
  clear_day(1);
  EXPECT_EQ(stars_on(new_year - days{1}), 3);
  EXPECT_EQ(streaks().longest, 0);
  open_day();
  today += days{1};
  clear_room();
  EXPECT_EQ(profile().progress().days, std::set<std::string>{"2027-01-01"});
}

TEST_F(TodaysRoom, CannotBeTomorrows) {
  open_day(-3);
  EXPECT_EQ(room_name(), "Corridor 20270101");
}

TEST_F(TodaysRoom, KeepsItsRoomAndRecordsWhenTheGeneratorChanges) {
  clear_day();
  const physics::Ticks time = game->state().clock;
  edition = 7;
  launch();
  open_day();
  EXPECT_EQ(room_name(), "Corridor 20270101");
  EXPECT_EQ(profile().best(game->run().file(), game->session().room().plan())->time, time);
  EXPECT_EQ(orders, 1);
}

TEST_F(TodaysRoom, LosesNothingToAClockThatIsSetBack) {
  clear_day();
  today += days{1};
  clear_day();
  today = new_year - days{3};
  launch();
  EXPECT_EQ(streaks(), (Streaks{2, 2}));
  open_day(-4);
  EXPECT_EQ(room_name(), "Corridor 20270102");
  EXPECT_EQ(stars_on(new_year + days{1}), 3);
}

TEST_F(TodaysRoom, IsMadeAgainIfItsFileIsDamagedWhichIsLeftAlone) {
  clear_day();
  const std::filesystem::path file = saves.write("days/2027-01-01.json", "{ oops");
  launch();
  clear_day();
  EXPECT_EQ(read_file(file, mebibyte).value, "{ oops");
  EXPECT_EQ(game->run().last_clear().value().before.count(), 3);
}

TEST_F(TodaysRoom, CanBePlayedWithNoSaveFolder) {
  folder.clear();
  launch();
  clear_day();
  EXPECT_EQ(stars_on(new_year), 3);
  EXPECT_FALSE(std::filesystem::exists("days"));
}

TEST_F(TodaysRoom, CopiesAsOneLineFromWhichAFriendRacesTheGhost) {
  clear_day();
  const physics::Ticks time = game->state().clock;
  game->choose("Copy result");
  const std::string line = clipboard_text();
  EXPECT_TRUE(line.starts_with("Quarterstitch 2027-01-01, Corridor 20270101: ★★★ in " + render::clock_text(time)))
      << line;
  EXPECT_EQ(line.find('\n'), std::string::npos);

  const test::TempFolder friends;
  folder = friends.path();
  launch();
  SDL_SetClipboardText(line.c_str());
  game->tap_with(KMOD_LCTRL, SDL_SCANCODE_V);
  wait_for("card");
  game->choose("Race it");
  EXPECT_EQ(expert_of(game->run()).value().time, time);
  game.reset();
}

TEST_F(TodaysRoom, IsKeptInMyRoomsOnceWithItsProofsAndOpensInTheEditor) {
  clear_day();
  game->choose("Keep this room");
  game->choose("Carry on");
  launch();
  clear_day();
  game->choose("Keep this room");
  game->choose("Open it in the editor");
  EXPECT_EQ(game->screen(), "editor");
  EXPECT_EQ(rooms_kept(), 1U);
  EXPECT_TRUE(std::filesystem::exists(folder / "rooms/corridor-20270101.thimble.route"));
  launch();
  EXPECT_EQ(stars_on(new_year), 3);
}

TEST_F(TodaysRoom, ShowsAWaitThatCanBeLeftWhichStopsTheWork) {
  is_held = true;
  game->choose("Today's room");
  game->tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(game->screen(), "tailoring");
  EXPECT_TRUE(game->wait_until([&] { return !game->top().is_still(); }));
  game->app().draw();
  EXPECT_TRUE(game->top().is_still());
  game->tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game->screen(), "calendar");
  EXPECT_TRUE(test::eventually([&] { return stops == 1; }));
  EXPECT_FALSE(std::filesystem::exists(folder / "days"));
}

TEST_F(EndlessRooms, GrowHarderAndTheNextIsMadeWhileThisOneIsPlayed) {
  game->choose("Endless");
  game->choose("Start");
  std::vector<int> difficulties;
  for (int room = 1; room <= 10; ++room) {
    wait_for("play");
    ASSERT_TRUE(test::eventually([&] { return game->run().endless()->next().is_done(); }));
    EXPECT_EQ(orders, room + 1);
    difficulties.push_back(last_difficulty);
    clear_room();
    game->choose("Next room");
    EXPECT_EQ(game->screen(), "play");
  }
  EXPECT_EQ(difficulties, (std::vector{1, 2, 2, 3, 3, 4, 4, 5, 5, 5}));
}

TEST_F(EndlessRooms, EndAtTheThirdUnravelInAnyRoomAndKeepTheBest) {
  game->choose("Endless");
  game->choose("Start");
  wait_for("play");
  unravel();
  clear_room();
  game->choose("Next room");
  wait_for("play");
  game->hold(SDL_SCANCODE_LEFT, 50);
  game->hold(SDL_SCANCODE_R, 1000);  // A restart does not give it back.
  EXPECT_EQ(game->screen(), "play");
  unravel();
  ASSERT_EQ(game->screen(), "endless");

  game->choose("Play again");
  wait_for("play");
  for (int life = 0; life < Endless::lives; ++life) unravel();
  EXPECT_EQ(game->screen(), "endless");
  launch();
  EXPECT_EQ(profile().progress().endless, 1);
}

TEST_F(EndlessRooms, StopMakingTheNextOnceTheGameIsOver) {
  game->choose("Endless");
  ASSERT_TRUE(test::eventually([&] { return orders == 1; }));
  is_held = true;
  game->choose("Start");
  wait_for("play");
  ASSERT_TRUE(test::eventually([&] { return game->run().endless()->next().stages_begun() > 0; }));
  for (int life = 0; life < Endless::lives; ++life) unravel();
  EXPECT_TRUE(test::eventually([&] { return stops == 1; }));
}

TEST_F(EndlessRooms, CanBeKeptAfterwards) {
  game->choose("Endless");
  game->choose("Start");
  clear_room();
  game->choose("Keep a room");
  game->tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(rooms_kept(), 1U);
}

TEST_F(EndlessRooms, GoOnAfterAWaitThatWasLeft) {
  is_held = true;
  game->choose("Endless");
  game->choose("Start");
  game->choose("Stop");
  is_held = false;
  game->choose("Start");
  wait_for("play");
  EXPECT_EQ(stops, 0);
}

TEST_F(Generated, SurpriseMeFillsTheEditorsRoomWithProofsAndUndoBringsBackBoth) {
  const std::string mine = R"({"name": "Mine", "tiles": ["#####", "#E.@#", "#####"]})";
  const std::filesystem::path file = saves.write("rooms/mine.json", mine);
  const std::filesystem::path proof = saves.write("rooms/mine.route", "0 left\n");
  const auto surprise = [&] {
    game->show(game->context().open_editor(game->context(), file));
    game->tap(SDL_SCANCODE_ESCAPE);
    game->choose("Surprise me");
    game->choose("Hard");
    wait_for("editor");
  };
  surprise();
  game->tap_with(KMOD_LCTRL, SDL_SCANCODE_Z);
  game->go(unwind());
  EXPECT_EQ(read_file(file, mebibyte).value, mine);
  EXPECT_EQ(read_file(proof, mebibyte).value, "0 left\n");

  surprise();
  game->go(unwind());
  const world::Room room(test::load_plan(file));
  EXPECT_EQ(room.plan().name, "Mine");
  EXPECT_EQ(last_difficulty, 4);
  EXPECT_TRUE(room.thimble() && formats::clearing_route(file, room, formats::ProofOf::thimble));
  EXPECT_TRUE(formats::clearing_route(file, room));
}

}  // namespace
}  // namespace qs::game
