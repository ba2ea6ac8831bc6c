#include "quarterstitch/game/coach.hpp"

#include <gtest/gtest.h>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/guide.hpp"
#include "quarterstitch/world/replay.hpp"
#include "screens/coaching.hpp"
#include "screens/notices.hpp"
#include "support/corridors.hpp"
#include "support/driven_game.hpp"
#include "support/patience.hpp"

namespace qs::game {

namespace {
namespace coaching {

using physics::to_ticks;
using world::Key;

/// A beginner in the real first chapter, who does as the coach says after a good look at it.
class Pupil : public testing::Test {
 protected:
  void enter(std::size_t place, Coach::Room kind) {
    session.emplace(std::make_shared<const world::Room>(test::load_plan(test::campaign_rooms().at(place))));
    room = kind;
  }

  bool tick(world::Keys held) {
    const std::optional<world::Keys> keys = coach.pass(session.value(), room, held);
    if (keys) session->tick(*keys);
    return keys.has_value();
  }

  /// Holds these keys all the while, and makes each move that is asked for besides.
  void play(world::Keys held, const std::function<bool()>& until) {
    for (int ticks = 0; ticks < to_ticks(8) && !until(); ++ticks) {
      if (tick(held)) continue;
      const world::State stopped = state();
      const Lesson lesson = coach.lesson().value();
      for (int look = 0; look < 50; ++look) ASSERT_FALSE(tick(held));
      ASSERT_EQ(state(), stopped);
      taught.push_back(lesson);
      const Key key =
          is_a_turn(lesson)
              ? Key::turn
              : std::array{Key::right, Key::jump, Key::turn, Key::down}.at(static_cast<std::size_t>(lesson));
      ASSERT_TRUE(tick(held | world::Keys{key}));
      for (int press = 1; press < (is_a_turn(lesson) ? press_length : 20); ++press) tick(held | world::Keys{key});
    }
  }

  const world::State& state() const { return session.value().current(); }
  physics::Cell cell() const { return physics::cell_at(state().runner.position); }

  Profile profile{{}, test::campaign(), test::source_data()};
  Coach coach{profile};
  Coach::Room room = Coach::Room::middle;
  int press_length = 20;  ///< Ticks.
  std::optional<Session> session;
  std::vector<Lesson> taught;
};

class PupilWhoPresses : public Pupil, public testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(ForTicks, PupilWhoPresses, testing::Values(1, 20, 140));

TEST_P(PupilWhoPresses, LearnsToRunJumpTurnRunOnAWallAndComeRoundInTheFirstRoomAndEarnsEveryStar) {
  using enum Lesson;
  press_length = GetParam();
  enter(0, Coach::Room::first);
  play({}, [&] { return !taught.empty(); });
  play({Key::right}, [&] { return cell().row >= 10; });
  play({Key::left}, [&] { return coach.has_taught(wall); });
  play({}, [&] { return coach.has_taught(upright) && state().runner.grounded; });
  EXPECT_EQ(taught, (std::vector{run, jump, turn, wall, upright, upright, upright}));
  EXPECT_EQ(state().runner.gravity, physics::down);
  play({Key::left}, [&] { return cell().row >= 13; });
  play({Key::right}, [&] { return session->is_cleared(); });
  ASSERT_TRUE(session->is_cleared());
  EXPECT_EQ(stars_for(session->room().plan(), state(), session->is_assisted()).count(), 3);
  EXPECT_EQ(replay(session->room(), session->recording()), state());
}

TEST_F(Pupil, IsAskedToTurnInTheAirOnTheLastRoomsDropAndLandsWholeWhicheverWayItLeans) {
  for (const world::Keys leaning : {world::Keys{}, world::Keys{Key::left}, world::Keys{Key::right}}) {
    Coach::dismiss(profile);
    profile.set_shown("lesson air turn", false);
    taught.clear();
    enter(4, Coach::Room::last);
    const world::Route proof = formats::load_route(formats::proof_path(test::campaign_rooms().at(4))).value.value();
    session->start();
    while (cell().row < 7) tick(keys_at(proof, state().clock));
    play(leaning, [&] { return !taught.empty() && state().runner.grounded; });
    EXPECT_EQ(taught, std::vector{Lesson::air_turn}) << leaning.bits();
    EXPECT_EQ(state().unravels, 0) << leaning.bits();
    EXPECT_GE(state().haul.buttons, session->room().button_count() - 1)
        << leaning.bits();  // The last is by the zipper.
  }
}

TEST_F(Pupil, IsNotAskedToRunOrJumpInALaterRoomWhereThatMayNotBeSafe) {
  enter(0, Coach::Room::first);
  ASSERT_FALSE(tick({}));  // It skips the room in the middle of a lesson.
  enter(3, Coach::Room::middle);
  for (int ticks = 0; ticks < 40; ++ticks) ASSERT_TRUE(tick({}));
  for (int ticks = 0; ticks < 100; ++ticks) ASSERT_TRUE(tick({Key::left}));
}

TEST_F(Pupil, IsNeverAskedToTurnIntoNeedles) {
  Coach::dismiss(profile);
  profile.set_shown("lesson turn", false);
  for (const char* const floor : {"#..o.........@E#", "#>.o.........@E#"}) {
    taught.clear();
    profile.set_shown("lesson turn", false);
    session = test::session_in({"################", floor, "################"});
    play({Key::left}, [&] { return cell().column < 5; });
    EXPECT_EQ(taught.size(), floor[1] == '>' ? 0U : 1U);
  }
}

class Newcomer : public testing::Test {
 protected:
  Newcomer() {
    game.choose("Play");
    EXPECT_EQ(game.screen(), "opening");
    game.settle_in();
    for (int screen = 0; screen < 2; ++screen) game.tap(SDL_SCANCODE_RETURN);
    EXPECT_EQ(game.screen(), "play");
  }

  /// Runs for a second, in which the coach would ask for a jump.
  bool is_held() {
    const physics::Ticks before = game.state().clock;
    game.hold(SDL_SCANCODE_RIGHT, 1000);
    game.app().draw();
    return game.state().clock - before < to_ticks(1);
  }

  test::DrivenGame game{test::Launch{.is_newcomer = true}};
};

TEST_F(Newcomer, CanSendTheCoachAwayAndCallItBackAndSeesTheOpeningOnce) {
  ASSERT_TRUE(is_held());
  for (int press = 0; press < 2; ++press) game.hold(SDL_SCANCODE_H, 100);  // The second is no call for a hint.
  EXPECT_FALSE(is_held());
  EXPECT_FALSE(game.session().is_assisted());
  game.tap(SDL_SCANCODE_ESCAPE);
  game.choose("How to play");
  game.choose("Coach me again");
  ASSERT_EQ(game.screen(), "chapter");
  game.tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(is_held());
}

TEST_F(Newcomer, IsNotCoachedInASpeedrunNorInARoomThatIsCleared) {
  const world::Plan plan = game.session().room().plan();
  const std::filesystem::path first = game.run().file();
  game.go(unwind());
  game.go(start_speedrun(game.context(), {0}, 0));
  EXPECT_FALSE(is_held());
  game.context().profile.record_clear(first, plan, {}, {}, true);
  game.go(start_campaign(game.context(), 0));
  game.tap(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(is_held());
}

TEST_F(Newcomer, IsToldTheKeysOfTheDeviceInUse) {
  EXPECT_EQ(prompt_of(game.context(), Lesson::jump, game.state()).keys, std::vector<std::string>{"Space"});
  game.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
  EXPECT_EQ(prompt_of(game.context(), Lesson::jump, game.state()).keys, std::vector<std::string>{"A"});
}

TEST(Offers, OfRewindAHintAndSkippingComeInThatOrderOnceEach) {
  const test::TempFolder levels;
  test::write_corridors(levels);
  test::DrivenGame game(test::Launch{.levels = levels.path()});
  game.go(start_campaign(game.context(), 1));
  Notices notices(game.context());
  std::vector<std::string> said;
  for (int failure = 0; failure < 25; ++failure) {
    for (int tick = 0; tick < to_ticks(8); ++tick) {
      notices.on_tick(game.run(),
                      game.run().tick(tick < 2 ? world::Keys{tick == 0 ? Key::up : Key::retry} : world::Keys{}));
      if (tick == to_ticks(3) && !notices.tags().empty()) said.push_back(notices.tags().back().text);
    }
    EXPECT_TRUE(notices.tags().empty());
  }
  EXPECT_EQ(said, (std::vector<std::string>{"Hold C: rewind", "H: hint", "Esc, then Skip room"}));
}

TEST(Offers, OfRewindAreNotMadeWhenThereIsNothingToRewind) {
  const test::TempFolder levels;
  test::write_corridors(levels);
  test::DrivenGame game(test::Launch{.levels = levels.path()});
  game.go(start_campaign(game.context(), 1));
  Notices notices(game.context());
  std::set<std::string> said;
  for (int tick = 0; tick < 6 * 400; ++tick) {
    const int beat = tick % 400;
    notices.on_tick(game.run(),
                    game.run().tick(beat > 200 ? world::Keys{} : world::Keys{beat == 0 ? Key::up : Key::retry}));
    for (const render::Tag& tag : notices.tags()) said.insert(tag.text);
  }
  EXPECT_FALSE(said.contains("Hold C: rewind"));
  EXPECT_TRUE(said.contains("H: hint"));
}

TEST(Notices, SayWhyNothingMovesToAPlayerWhoWaitsForAMoth) {
  world::Plan plan = test::plan_of({"#......#", "#@....E#", "########"});
  for (const bool has_moth : {false, true}) {
    if (has_moth) plan.moths = {{.from = {3, 0}, .to = {5, 0}}};
    test::DrivenGame game({Session(std::make_shared<const world::Room>(plan))});
    Notices notices(game.context());
    const auto says_something_after = [&](double seconds, world::Keys keys) {
      for (int tick = 0; tick < to_ticks(seconds); ++tick) notices.on_tick(game.run(), game.run().tick(keys));
      return !notices.tags().empty();
    };
    EXPECT_FALSE(says_something_after(2, {}));
    EXPECT_EQ(says_something_after(10, {}), has_moth);
    EXPECT_FALSE(says_something_after(0.1, {Key::up}));
  }
}

std::set<std::string> titles_of(const std::vector<GuidePage>& pages) {
  std::set<std::string> titles;
  for (const GuidePage& page : pages) titles.insert(page.room->plan().name);
  return titles;
}

TEST(HowToPlay, ShowsOnlyWhatHasBeenMetAndInTheEndEveryPartEachByARouteThatClears) {
  test::DrivenGame game(test::Launch{});
  EXPECT_TRUE(titles_of(guide_pages(game.context(), nullptr)).contains("Turn in the air"));
  EXPECT_FALSE(titles_of(guide_pages(game.context(), nullptr)).contains("Moths"));
  const world::Plan moths = test::load_plan(test::source_data().root / "examples" / "moth.json");
  EXPECT_TRUE(titles_of(guide_pages(game.context(), &moths)).contains("Moths"));

  std::set<std::string_view> in_campaign;
  for (const std::filesystem::path& room : test::campaign_rooms()) {
    game.context().profile.skip(room);
    in_campaign.merge(features_of(test::load_plan(room)));
  }
  std::set<std::string_view> in_guide;
  for (const GuidePage& page : guide_pages(game.context(), nullptr)) {
    in_guide.merge(features_of(page.room->plan()));
    EXPECT_EQ(replay(*page.room, page.route).phase, world::Phase::cleared) << page.room->plan().name;
  }
  EXPECT_EQ(in_guide, in_campaign);
}

TEST(HowToPlay, PlaysItsPictureAndThenRests) {
  test::DrivenGame game(test::Launch{});
  game.choose("How to play");
  EXPECT_FALSE(game.top().is_still());
  ASSERT_TRUE(test::eventually([&] { return game.top().can_be_drawn(); }));
  game.wait(20'000);
  game.app().draw();
  EXPECT_TRUE(game.top().is_still());
  game.tap(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(game.top().is_still());
}

}  // namespace coaching
}  // namespace

}  // namespace qs::game
