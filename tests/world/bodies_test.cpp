#include <algorithm>

#include "scene.hpp"

namespace qs::world {
namespace {

class BodyScene : public Scene {
 public:
  /// Upright, from the top down and then from the left.
  std::vector<Vec2> bodies() const {
    std::vector<Vec2> places;
    for (const LooseBody& body : state.bodies) places.push_back(upright(body.position));
    std::sort(places.begin(), places.end(), [](Vec2 a, Vec2 b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
    return places;
  }
};

QS_SUITE_UNDER_EACH_GRAVITY(Pincushions, BodyScene);

TEST_P(Pincushions, FallLikeAParabolaRunnerWhateverTheFeelAndZones) {
  Plan plan = test::plan_of({"*.@E", "..##", "....", "....", "####"});
  plan.feel = physics::classic();
  plan.zones = {zone_of(ZoneType::water, {0, 0, 1, 4}), zone_of(ZoneType::wind, {0, 0, 1, 4})};
  open(plan);
  wait(60);
  EXPECT_EQ(bodies()[0].x, 20);
  EXPECT_NEAR(bodies()[0].y, 24 + 1550 * 0.3 * 0.3 / 2, 0.001);
  until(Event::thud);
}

TEST_P(Pincushions, CarryAFallThroughATurnAndLoseItAt820) {
  open({"..*#@#E", "...###.", ".......", ".......", "......."});
  wait(40);
  hold({Key::turn}, 10);
  const Vec2 velocity = upright_vector(state.bodies[0].velocity);
  EXPECT_NEAR(velocity.y, 1550 * 0.2 - 820 * 0.05, 1e-6);
  EXPECT_NEAR(velocity.x, -1550 * 0.05, 1e-6);
}

TEST_P(Pincushions, HurtFromEverySideAndAreNotSolid) {
  for (const Vec2 side : physics::directions) {
    open({"@....E", "#.....", "...*..", "......", "......"});
    const Vec2 centre{140, 104};
    EXPECT_FALSE(touch(centre + side * 28.25).has(Event::unravel)) << side;
    EXPECT_TRUE(touch(centre + side * 27.5).has(Event::unravel)) << side;
  }
  open({"@.*E", "####"});
  until(Event::unravel, {Key::right});
}

TEST_P(Pincushions, StackAndFallAsOne) {
  open({"*.@E", "*.##", "W...", "....", "####"});
  wait(20);
  EXPECT_EQ(bodies()[1].y - bodies()[0].y, 40);
  wait(200);
  EXPECT_EQ(bodies(), (std::vector<Vec2>{{20, 80}, {20, 112}, {20, 144}}));
}

TEST_P(Pincushions, VanishOffTheGridAndComeBackWithTheRunner) {
  open({"*.@E", "..##"});
  wait(200);
  EXPECT_TRUE(state.bodies[0].gone);
  retry();
  EXPECT_FALSE(state.bodies[0].gone);
  EXPECT_EQ(bodies()[0], (Vec2{20, 24}));
}

QS_SUITE_UNDER_EACH_GRAVITY(Weights, BodyScene);

TEST_P(Weights, CanBeStoodOnAndJumpedFrom) {
  open({"@.E", "W..", "###"});
  until(Event::land);
  EXPECT_EQ(position().y, 32);
  EXPECT_TRUE(hold({Key::jump}).has(Event::jump));
}

TEST_P(Weights, RestOnTheRunnerAndNeverCrush) {
  open({"W..", "...", "@.E", "###"});
  EXPECT_FALSE(wait(200).has(Event::unravel));
  EXPECT_EQ(position(), (Vec2{20, 104}));
  EXPECT_EQ(bodies()[0], (Vec2{20, 72}));
}

TEST_P(Weights, CarryARunnerThatFallsOnTopOfThem) {
  open({"@.E", "W..", "...", "...", "...", "###"});
  place({20, 32});
  wait(60);
  EXPECT_NEAR(bodies()[0].y - position().y, 32, 465 * 0.005);  // At most one tick's fall behind.
  EXPECT_NEAR(velocity().y, 465, 1550 * 0.005 + 1e-6);
}

TEST_P(Weights, ArePushedAt120FromTheGround) {
  for (const int way : {1, -1}) {
    open({"E..............", way > 0 ? "......@W......." : "......W@.......", "###############"});
    const Keys keys{way > 0 ? Key::right : Key::left};
    hold(keys, 40);
    const double from = bodies()[0].x;
    hold(keys, 200);
    EXPECT_NEAR(bodies()[0].x - from, way * 120, 0.01);
    EXPECT_EQ(bodies()[0].x - position().x, way * 32);
  }
}

TEST_P(Weights, AreNotPushedFromTheAir) {
  open({"E....", ".@W..", "..#.."});
  place({68, 54});
  hold({Key::right}, 10);
  EXPECT_EQ(bodies()[0].x, 100);
}

TEST_P(Weights, ArePushedOneAtATime) {
  open({"E.......", "@W.W....", "########"});
  hold({Key::right}, 400);
  EXPECT_EQ(bodies(), (std::vector<Vec2>{{108, 64}, {140, 64}}));
}

TEST_P(Weights, GetNoForgivenessAndSoDropIntoAOneTileHole) {
  open({"E.....", "@W....", "###.##", "######"});
  hold({Key::right}, 200);
  wait(100);
  EXPECT_EQ(bodies()[0].y, 104);
}

QS_SUITE_UNDER_EACH_GRAVITY(Pads, BodyScene);

TEST_P(Pads, OpenGatesAndTheZipperOnceAllArePressedForGood) {
  open({"......G.", "@W._._GE", "########"});
  EXPECT_EQ(hold({Key::right}, 120), Events{Event::pad});
  EXPECT_FALSE(are_gates_open(room(), state));
  EXPECT_EQ(hold({Key::right}, 150), (Events{Event::pad, Event::gate_open, Event::zipper_open}));
  until(Event::clear, {Key::right});
}

TEST_P(Pads, IgnoreTheRunnerAndPincushionsAndKeepGatesSolid) {
  open({"*...G.", "_.@_GE", "######"});
  EXPECT_FALSE(hold({Key::right}, 200).has(Event::pad));
  EXPECT_EQ(position().x, 160 - 16);
}

}  // namespace
}  // namespace qs::world
