#include <stdexcept>

#include "quarterstitch/world/replay.hpp"
#include "scene.hpp"

namespace qs::world {
namespace {

QS_SUITE_UNDER_EACH_GRAVITY(Rooms, Scene);

TEST_P(Rooms, BeginWithTheRunnerStandingInTheStartCell) {
  open({".@.E", "####"});
  EXPECT_EQ(position(), (Vec2{60, 24}));
  EXPECT_EQ(state.runner.gravity, gravity());
  EXPECT_TRUE(state.runner.grounded);
  EXPECT_TRUE(wait(100).empty());
}

TEST_P(Rooms, ReportJumpsLandingsAndTurns) {
  open({"#..E", "#@..", "####"});
  EXPECT_EQ(hold({Key::jump}), Events{Event::jump});
  EXPECT_EQ(wait(100), Events{Event::land});
  EXPECT_EQ(hold({Key::turn}, 5), Events{Event::turn});
  wait();
  EXPECT_TRUE(hold({Key::turn}).has(Event::turn_too_soon));
  EXPECT_EQ(state.turns, 1);
}

TEST_P(Rooms, KeepTheZipperShutUntilEveryButtonIsTaken) {
  open({"#o@E.o#", "#######"});
  EXPECT_EQ(hold({Key::right}, 200), Events{Event::button});
  EXPECT_EQ(hold({Key::left}, 120), (Events{Event::button, Event::zipper_open}));
  until(Event::clear, {Key::right});
  EXPECT_EQ(state.haul.buttons, 2);
}

TEST_P(Rooms, CountOverlappingAsTouchingButNotLyingFlush) {
  open({"@.o.E", "#####"});
  EXPECT_FALSE(touch({80 - 16, 24}).has(Event::button));
  EXPECT_TRUE(touch({80 - 15.75, 24}).has(Event::button));
  EXPECT_FALSE(touch({160 - 16, 24}).has(Event::clear));
  EXPECT_TRUE(touch({160 - 15.75, 24}).has(Event::clear));
}

TEST_P(Rooms, StayAsTheyAreOnceCleared) {
  open({"@E", "##"});
  until(Event::clear, {Key::right});
  const State cleared = state;
  EXPECT_TRUE(hold({Key::retry, Key::jump}, 10).empty());
  EXPECT_EQ(state, cleared);
}

TEST_P(Rooms, LetClearingBeatUnravelling) {
  open({"@.^E", "####"});
  EXPECT_EQ(touch({110, 24}), (Events{Event::land, Event::clear}));
}

QS_SUITE_UNDER_EACH_GRAVITY(Unravelling, Scene);

TEST_P(Unravelling, NeedlesSpareFourPixelsAtEachSideAndHurtOnlyTheCentralSquare) {
  for (const double side : {-1, 1}) {
    open({"@.^..E", "######"});
    EXPECT_FALSE(touch({100 + side * (16 + 12), 24}).has(Event::unravel));
    EXPECT_TRUE(touch({100 + side * (16 + 11.75), 24}).has(Event::unravel));
  }
}

TEST_P(Unravelling, NeedlesHurtInTheTwentyPixelsNearestTheirBase) {
  open({"......", "@.^..E", "######"});
  EXPECT_FALSE(touch({100, 60 - 12.25}).has(Event::unravel));
  EXPECT_TRUE(touch({100, 60 - 12}).has(Event::unravel));  // It falls a little on the tick.
}

TEST_P(Unravelling, HappensMoreThanTwoTilesOffTheGrid) {
  open({"@E", "##"});
  EXPECT_FALSE(touch({-80, 0}).has(Event::unravel));
  EXPECT_TRUE(touch({-80.25, 0}).has(Event::unravel));
  until(Event::respawn);
  EXPECT_FALSE(touch({0, 159}).has(Event::unravel));
  EXPECT_TRUE(touch({0, 160}).has(Event::unravel));
}

TEST_P(Unravelling, FreezesTheWorldFor400MillisecondsWhileTheClockRuns) {
  open({"@o.^E", "#####"});
  until(Event::unravel, {Key::right});
  const State hurt = state;
  EXPECT_TRUE(hold({Key::right, Key::jump, Key::turn, Key::retry}, 79).empty());
  EXPECT_EQ(state.runner, hurt.runner);
  EXPECT_EQ(wait(), Events{Event::respawn});
  EXPECT_EQ(state.clock, hurt.clock + 80);
  EXPECT_EQ(state.unravels, 1);
}

TEST_P(Unravelling, OnRetryPutsEverythingBack) {
  open({"#@o..E", "######"});
  const State first = state;
  until(Event::button, {Key::right});
  hold({Key::turn});
  retry();
  EXPECT_EQ(state.runner, first.runner);
  EXPECT_EQ(state.pickups, first.pickups);
  EXPECT_EQ(state.haul.buttons, 0);
}

TEST_P(Unravelling, KeysHeldThroughItAreNotPressedAgain) {
  open({"#@.E", "####"});
  hold({Key::retry, Key::jump}, 200);
  EXPECT_EQ(state.unravels, 1);
  EXPECT_EQ(position(), (Vec2{60, 24}));
}

TEST(Plans, ThatCannotBeSteppedAreRefused) {
  EXPECT_THROW(Room(test::plan_of({"..E"})), std::invalid_argument);
  EXPECT_THROW(Room(test::plan_of({"@EE"})), std::invalid_argument);
  Plan jumpless = test::plan_of({"@E"});
  jumpless.feel = {};
  EXPECT_THROW(Room{jumpless}, std::invalid_argument);
}

TEST(Routes, HoldEachChangeUntilTheNext) {
  const Route route{{10, {Key::right}}, {20, {}}};
  EXPECT_EQ(keys_at(route, 9), Keys{});
  EXPECT_EQ(keys_at(route, 10), Keys{Key::right});
  EXPECT_EQ(keys_at(route, 19), Keys{Key::right});
  EXPECT_EQ(keys_at(route, 20), Keys{});
}

TEST(Routes, RecordOnlyChangesAndForgetWhatIsRecordedOver) {
  Route route;
  record(route, 0, {});
  record(route, 1, {Key::left});
  record(route, 2, {Key::left});
  record(route, 9, {Key::jump});
  record(route, 5, {Key::turn});
  EXPECT_EQ(route, (Route{{1, {Key::left}}, {5, {Key::turn}}}));
}

TEST(Routes, ReplayUntilClearedOrFiveSecondsPastTheirEnd) {
  const Room room(test::plan_of({"@.....E", "#######"}));
  const State cleared = replay(room, {{100, {Key::right}}});
  // 204 px to the zipper: 35.03 px in the 0.1946 s to top speed, and the rest at 360 px/s.
  EXPECT_EQ(cleared.clock, 100 + 133);
  EXPECT_EQ(cleared.phase, Phase::cleared);
  EXPECT_EQ(replay(room, {{100, {Key::jump}}}).clock, 1100);
}

}  // namespace
}  // namespace qs::world
