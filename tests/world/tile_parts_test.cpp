#include "scene.hpp"

namespace qs::world {
namespace {

QS_SUITE_UNDER_EACH_GRAVITY(Flowers, Scene);

TEST_P(Flowers, KeepWhatWasBroughtAndLoseWhatCameAfter) {
  open({"@o.F.o.o.E", "##########"});
  until(Event::bank, {Key::right});
  until(Event::button, {Key::right});
  retry();
  EXPECT_EQ(position(), (Vec2{140, 24}));
  EXPECT_EQ(state.haul.buttons, 1);
  EXPECT_FALSE(touch({60, 24}).has(Event::button));
  EXPECT_TRUE(touch({220, 24}).has(Event::button));
}

TEST_P(Flowers, BankAgainOnlyForSomethingNew) {
  Plan plan = test::plan_of({"#@F..+.oE", "#########"});
  plan.turns = 3;
  open(plan);
  EXPECT_TRUE(touch({100, 24}).has(Event::bank));
  EXPECT_FALSE(turn().has(Event::bank));
  retry();
  EXPECT_EQ(state.turns_left, 3);

  touch({220, 24});
  EXPECT_TRUE(touch({100, 24}).has(Event::bank));
  retry();
  EXPECT_EQ(state.turns_left, 4);
  EXPECT_FALSE(touch({220, 24}).has(Event::spool));
}

TEST_P(Flowers, KeepPressedPadsThoughTheWeightGoesBack) {
  open({"W....", "_@F.E", "#####"});
  until(Event::pad);
  touch({100, 64});
  retry();
  EXPECT_TRUE(are_gates_open(room(), state));
  EXPECT_EQ(upright(state.bodies[0].position), (Vec2{20, 24}));
}

TEST_P(Flowers, StandTheRunnerOnTheFirstClothInTurningOrder) {
  open({"..#..", "..F#.", "@...E", "#####"});  // Above and to the right; up comes first.
  touch({100, 60});
  retry();
  EXPECT_EQ(state.runner.gravity, -gravity());
  EXPECT_EQ(position(), (Vec2{100, 56}));
  EXPECT_TRUE(state.runner.grounded);
}

TEST_P(Flowers, OfTwoTouchedAtOnceTheNearerBanks) {
  for (const double x : {119, 121}) {
    open({"@.FF.E", "######"});
    touch({x, 24});
    retry();
    EXPECT_EQ(position().x, x < 120 ? 100 : 140);
  }
}

TEST_P(Flowers, DoNotBankOnTheTickOfUnravelling) {
  open({"@.F^.E", "######"});
  EXPECT_EQ(touch({125, 24}), (Events{Event::land, Event::unravel}));
  until(Event::respawn);
  EXPECT_EQ(position().x, 20);
}

QS_SUITE_UNDER_EACH_GRAVITY(Seams, Scene);

TEST_P(Seams, UprightOnesStopAndSideOnesPassWhileGravityIsUpright) {
  open({"@.=.:E", "######"});
  hold({Key::right}, 200);
  EXPECT_EQ(position().x, 160 - 16);
}

TEST_P(Seams, SwapOnTheTickOfATurn) {
  open({"#=:@.E", "######"});
  place({136, 24});
  hold({Key::turn});
  EXPECT_LT(position().x, 136);
  wait(200);
  EXPECT_EQ(position().x, 80 + 16);
}

TEST_P(Seams, StayOpenWithTheirJoinedTilesUntilTheRunnerLeaves) {
  open({"#=.===@E", "########"});
  place({220, 24});
  hold({Key::turn});
  wait(200);
  EXPECT_EQ(position().x, 80 + 16);  // Through three joined tiles, and onto the lone one.

  hold({Key::jump}, 30);
  EXPECT_LE(position().x, 120 - 16);  // Shut behind it.
}

TEST_P(Seams, OfTheOtherKindAreNotJoined) {
  open({"@=:E", "####"});
  hold({Key::right}, 200);
  EXPECT_EQ(position().x, 80 - 16);
}

QS_SUITE_UNDER_EACH_GRAVITY(Patches, Scene);

TEST_P(Patches, GiveWay450MillisecondsAfterTheFirstStep) {
  open({"@..E", "....", "%..%"});
  until(Event::patch_fray);
  EXPECT_EQ(until(Event::patch_gone), 90);
  EXPECT_EQ(position().y, 64);
  wait();
  EXPECT_GT(position().y, 64);
  EXPECT_FALSE(touch({140, 63}).has(Event::patch_gone));
}

TEST_P(Patches, GoOnFrayingOnceLeftAndComeBackWithTheRunner) {
  Plan plan = test::plan_of({"@...E", "#%###"});
  plan.fray_delay = 1;
  open(plan);
  until(Event::patch_fray, {Key::right});
  place({140, 24});
  EXPECT_EQ(until(Event::patch_gone), 200);
  retry();
  EXPECT_FALSE(is_patch_gone(room(), state, 0));
}

TEST_P(Patches, FrayFromAnySideButOnlyUnderfoot) {
  open({"%@.E", "####"});
  EXPECT_FALSE(hold({Key::left}, 100).has(Event::patch_fray));
  EXPECT_TRUE(hold({Key::turn}).has(Event::patch_fray));
}

QS_SUITE_UNDER_EACH_GRAVITY(Budgets, Scene);

TEST_P(Budgets, RefuseTurnsOnceSpentUntilASpoolIsTaken) {
  Plan plan = test::plan_of({"#####E", "#@..+#", "######"});
  plan.turns = 1;
  open(plan);
  EXPECT_TRUE(turn().has(Event::turn));
  EXPECT_EQ(turn(), Events{Event::turn_no_thread});
  EXPECT_TRUE(touch({180, 60}).has(Event::spool));
  EXPECT_TRUE(turn().has(Event::turn));
  retry();
  EXPECT_EQ(state.turns_left, 1);
}

TEST_P(Budgets, AreNotSpentByARefusedTurn) {
  Plan plan = test::plan_of({"###E", "#@##", "####"});
  plan.turns = 2;
  open(plan);
  hold({Key::turn});
  wait();
  EXPECT_TRUE(hold({Key::turn}).has(Event::turn_too_soon));
  EXPECT_EQ(state.turns_left, 1);
}

TEST_P(Budgets, CountAirTurnsBetweenLandingsAndNotFromTheGround) {
  Plan plan = test::plan_of({"#######E", "#......#", "#......#", "#......#", "#......#", "#.....@#", "########"});
  plan.air_turns = 1;
  open(plan);
  EXPECT_TRUE(turn().has(Event::turn));  // From the ground.
  EXPECT_TRUE(turn().has(Event::turn));
  EXPECT_EQ(turn(), Events{Event::turn_no_air});
  until(Event::land);
  EXPECT_TRUE(turn().has(Event::turn));
  EXPECT_TRUE(turn().has(Event::turn));
}

}  // namespace
}  // namespace qs::world
