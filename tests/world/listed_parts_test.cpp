#include <cmath>
#include <numbers>

#include "quarterstitch/world/sine.hpp"
#include "scene.hpp"

namespace qs::world {
namespace {

TEST(Sine, MatchesTheLibraryToSevenPlaces) {
  for (int i = -3000; i <= 3000; ++i) {
    ASSERT_NEAR(sine_of_cycles(i / 997.0), std::sin(2 * std::numbers::pi * i / 997.0), 1e-7) << i;
  }
}

class Hall : public Scene {
 public:
  /// The runner starts at (60, 224).
  Plan plan =
      test::plan_of({"###################E", "#..................#", "#..................#", "#..................#",
                     "#..................#", "#@.................#", "####################"});

  void open_with(std::initializer_list<Zone> zones) {
    plan.zones = zones;
    open(plan);
  }

  void open_with(const Moth& flier) {
    plan.moths = {flier};
    open(plan);
  }

  Vec2 moth() const { return upright(moth_position(room().plan().moths[0], state.moths.flown)); }

  /// The upright acceleration over one tick from rest in mid-air, in px/s^2.
  Vec2 pull_at(Vec2 point, Keys keys = {}) {
    place(point);
    hold(keys);
    return velocity() * 200;
  }
};

constexpr Area everywhere{0, 0, 20, 7};
constexpr Vec2 mid_air{400, 120};

QS_SUITE_UNDER_EACH_GRAVITY(Moths, Hall);

TEST_P(Moths, GlideThereAndBackOnASineInThreeSeconds) {
  open_with({{4, 2}, {14, 2}});
  for (const double x : {180, 280, 480, 580, 480, 280, 180}) {  // 180 + 200 * (1 - cos), every 60 degrees.
    EXPECT_NEAR(moth().x, x, 0.001);
    EXPECT_EQ(moth().y, 100);
    wait(100);
  }
}

TEST_P(Moths, StartAtTheirPhaseAndStartAgainWithTheRunner) {
  open_with({{4, 2}, {14, 2}, 2, 0.25});
  EXPECT_NEAR(moth().x, 380, 0.001);
  wait(100);
  EXPECT_NEAR(moth().x, 580, 0.001);
  retry();
  EXPECT_NEAR(moth().x, 380, 0.001);
}

TEST_P(Moths, HurtInA24PixelSquare) {
  open_with({{9, 2}, {9, 2}});
  EXPECT_FALSE(touch({380 - 24, 100}).has(Event::unravel));
  EXPECT_TRUE(touch({380 - 23.75, 100}).has(Event::unravel));
}

TEST_P(Moths, AreStillAndHarmlessFor550MillisecondsAfterATurn) {
  open_with({{4, 2}, {14, 2}});
  wait(100);
  const Vec2 stilled = moth();
  EXPECT_TRUE(hold({Key::turn}).has(Event::moth_still));
  wait(108);
  EXPECT_FALSE(touch(stilled).has(Event::unravel));
  EXPECT_EQ(moth(), stilled);
  EXPECT_TRUE(wait().has(Event::unravel));
}

TEST_P(Moths, MustFlyHalfASecondToBeStilledAgain) {
  for (const Ticks gap : {209, 210}) {
    open_with({{10, 2}, {14, 2}});
    hold({Key::turn});
    wait(gap - 1);
    EXPECT_EQ(hold({Key::turn}).has(Event::moth_still), gap == 210);
  }
}

QS_SUITE_UNDER_EACH_GRAVITY(Popups, Hall);

TEST_P(Popups, LieFlatUntil120MillisecondsAfterTheTriggerIsTouched) {
  plan.popups = {{.area = {10, 5, 2, 1}, .trigger = {5, 4, 1, 2}}};
  open(plan);
  EXPECT_FALSE(touch({440, 224}).has(Event::unravel));
  touch({200 - 16, 224});
  EXPECT_FALSE(wait(100).has(Event::popup));

  touch({200 - 15.75, 224});
  place({440, 224});
  EXPECT_FALSE(wait(23).has(Event::unravel));
  EXPECT_EQ(wait(), (Events{Event::popup, Event::unravel}));
  until(Event::respawn);
  EXPECT_FALSE(touch({440, 224}).has(Event::unravel));
}

TEST_P(Popups, StandForGoodAndHurtAsNeedlesThatPointTheirWay) {
  plan.popups = {{.area = {10, 1, 1, 1}, .points = physics::down, .trigger = everywhere, .delay = 0}};
  open(plan);
  EXPECT_TRUE(wait().has(Event::popup));
  wait(1000);
  EXPECT_FALSE(touch({420, 72}).has(Event::unravel));
  EXPECT_TRUE(touch({420, 71.75}).has(Event::unravel));
}

QS_SUITE_UNDER_EACH_GRAVITY(RunningZipper, Scene);

TEST_P(RunningZipper, WaitsUntilItIsOpenAndTheRunnerIsWithinFiveTiles) {
  Plan plan = test::plan_of({"@o........E..........", "#####################"});
  plan.track.stops = {{19, 0}};
  open(plan);
  EXPECT_FALSE(touch({420, 24}).has(Event::zipper_run));
  touch({60, 24});
  EXPECT_FALSE(touch({219, 24}).has(Event::zipper_run));
  EXPECT_TRUE(touch({221, 24}).has(Event::zipper_run));

  wait(29);
  EXPECT_NEAR(upright(zipper_position(room(), state)).x, 420 + 1200 * 0.15, 1e-6);
  EXPECT_FALSE(touch({606, 24}).has(Event::clear));  // Not on the move,
  place({780, 24});
  EXPECT_EQ(until(Event::clear), 29);  // but as soon as it has run its 360 px.
}

TEST_P(RunningZipper, GoesOneStopAtATimeAndBackWithTheRunner) {
  Plan plan = test::plan_of({"@E.........", "###########"});
  plan.track = {.stops = {{5, 0}, {10, 0}}, .radius = 2};
  open(plan);
  wait(200);
  EXPECT_EQ(upright(zipper_position(room(), state)), (Vec2{220, 20}));
  until(Event::zipper_run, {Key::right});
  retry();
  EXPECT_EQ(upright(zipper_position(room(), state)), (Vec2{60, 20}));
}

QS_SUITE_UNDER_EACH_GRAVITY(Zones, Hall);

TEST_P(Zones, SelectAMediumWhileTheCentreIsInsideOrOnAnyEdge) {
  open_with({zone_of(ZoneType::night, {5, 2, 2, 2})});
  const Vec2 centre{240, 120};
  for (const Vec2 side : physics::directions) {
    EXPECT_NEAR(pull_at(centre + side * 40).y, 1550 * 0.27, 1e-6);
    EXPECT_NEAR(pull_at(centre + side * 40.25).y, 1550, 1e-6);
  }
}

TEST_P(Zones, WhereTwoMediaOverlapTheLaterWins) {
  open_with({zone_of(ZoneType::frost, everywhere), zone_of(ZoneType::water, everywhere)});
  EXPECT_NEAR(pull_at(mid_air, {Key::right}).x, 1200, 1e-6);
  open_with({zone_of(ZoneType::water, everywhere), zone_of(ZoneType::frost, everywhere)});
  EXPECT_NEAR(pull_at(mid_air, {Key::right}).x, 360, 1e-6);
}

TEST_P(Zones, WaterSplashesAndLetsOnlyClassicRunnersSwim) {
  for (const bool classic : {false, true}) {
    plan.feel = classic ? physics::classic() : physics::parabola();
    open_with({zone_of(ZoneType::water, {8, 3, 4, 3})});
    place({400, 110});
    state.runner.since_ground = physics::long_ago;
    until(Event::splash);
    EXPECT_EQ(hold({Key::jump}).has(Event::jump), classic);
  }
}

TEST_P(Zones, WindWinsOnlyInTheAirAndPushesAddUp) {
  open_with({zone_of(ZoneType::wind, everywhere)});
  wait(100);
  EXPECT_EQ(position().x, 60);

  open_with({zone_of(ZoneType::wind, everywhere), zone_of(ZoneType::draft, everywhere)});
  const Vec2 pull = pull_at(mid_air);
  EXPECT_NEAR(pull.x, 1100 - 820, 1e-6);
  EXPECT_NEAR(pull.y, 1550 - 1850, 1e-6);
}

TEST_P(Zones, PushInScreenDirectionsAfterATurn) {
  open_with({zone_of(ZoneType::wind, everywhere)});
  EXPECT_NEAR(pull_at(mid_air, {Key::turn}).x, 1100 - 1550, 1e-6);
}

TEST_P(Zones, RainGustsOnASineThatStartsAgainWithTheRunner) {
  open_with({zone_of(ZoneType::rain, everywhere)});
  for (int life = 0; life < 2; ++life) {
    wait(185);  // A quarter of 3.7 s.
    EXPECT_NEAR(pull_at(mid_air).x, 360 + 900 - 820, 0.001);
    retry();
  }
}

TEST_P(Zones, AKnotRefusesTurnsInsideAndLeavesGravityAlone) {
  open_with({zone_of(ZoneType::knot, {1, 1, 2, 5})});
  EXPECT_EQ(turn(), Events{Event::turn_knotted});
  place({120.25, 224});
  EXPECT_TRUE(turn().has(Event::turn));
  wait(100);
  EXPECT_EQ(position().x, 56);
  EXPECT_EQ(state.runner.gravity, physics::turned(gravity()));
}

}  // namespace
}  // namespace qs::world
