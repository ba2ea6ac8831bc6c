#include "parts/gusts.hpp"

#include <gtest/gtest.h>

#include "render/stage.hpp"

namespace qs::render {
namespace {

using physics::Ticks;
using physics::to_ticks;
using world::Zone;

constexpr world::Area squall{12, 6, 7, 5};

Zone gusty(Vec2 push, Vec2 gust, double period) { return {world::ZoneType::wind, squall, push, gust, period}; }

/// Calls `visit(tick, way)` on each tick at which the push swings past its steady part, in three periods.
template <class Visit>
void for_each_swing(const Zone& zone, Visit&& visit) {
  const auto swing = [&](Ticks age) { return dot(push_of(zone, age) - zone.push, zone.gust) > 0 ? 1.0 : -1.0; };
  for (Ticks age = to_ticks(zone.period * 0.75); age < to_ticks(zone.period * 3.75); ++age) {
    if (swing(age) != swing(age - 1)) visit(age, zone.gust * (swing(age) / length(zone.gust)));
  }
}

TEST(Gusts, EachIsAnnouncedWithItsWayFromHalfASecondBeforeItBegins) {
  for (const Vec2 way : physics::directions) {
    for (const double period : {1.6, 3.7, 4.0, 20.0}) {
      const Zone zone = gusty(way * 200, way * 400, period);
      int gusts = 0;
      for_each_swing(zone, [&](Ticks begins, Vec2 blows) {
        ++gusts;
        for (Ticks age = begins - to_ticks(0.5); age <= begins; ++age) {
          const GustWarning warning = gust_warning(zone, age);
          ASSERT_NEAR(dot(warning.way, blows), 1, 1e-9) << period << " " << age;
          ASSERT_GE(warning.gathered, 1.0 / 6) << "the first of three chevrons is whole";
          ASSERT_EQ(warning.left, 1);
        }
        EXPECT_NEAR(gust_warning(zone, begins).gathered, 1, 0.01);
      });
      EXPECT_EQ(gusts, 6);
    }
  }
}

TEST(Gusts, ThereIsNoWarningOfALullNorOfASteadyWindNorAtAGustsHeight) {
  const Zone downpour = gusty({0, 1300}, {0, 1300}, 4);
  for (Ticks age = to_ticks(1); age < to_ticks(4 - gust_warning_seconds); ++age)
    ASSERT_EQ(gust_warning(downpour, age).left, 0) << age;
  EXPECT_EQ(gust_warning(downpour, to_ticks(3.5)).way, physics::down);
  EXPECT_EQ(gust_warning(gusty({900, 0}, {}, 4), 0).left, 0);
}

/// With motion and flashes off, so that the zone's motes stand still.
struct StillSquall {
  static world::Plan plan(const Zone& zone) {
    world::Plan plan = test::hall();
    plan.zones = {zone};
    return plan;
  }

  explicit StillSquall(const Zone& zone) : stage(plan(zone)) {
    stage.graphics.set_look({.flashes = false, .backdrop_motion = false});
  }

  Canvas at(double seconds) {
    stage.state.age = to_ticks(seconds);
    stage.before = stage.state;
    Canvas picture(pixels_covering(box_of(squall), 1), 1);
    picture.copy_from(stage.picture());
    return picture;
  }

  test::Stage stage;
};

TEST(Gusts, TheWarningShowsWithMotionOffAndGathersFromUpwind) {
  for (const Vec2 way : physics::directions) {
    // A gust begins at 20 s. The swing is so slight that neither the sock nor a mote stirs.
    StillSquall zone(gusty(way * 2000, way * 20, 20));
    const Canvas unwarned = zone.at(19);
    const auto warning = [&](double seconds) {
      const PixelRect seen = test::difference(zone.at(seconds), unwarned, unwarned.area());
      return Box{{1.0 * seen.x, 1.0 * seen.y}, {1.0 * seen.right(), 1.0 * seen.bottom()}};
    };
    const Box early = warning(19.3);
    const Box late = warning(19.95);
    EXPECT_GE(std::min(early.max.x - early.min.x, early.max.y - early.min.y), 10);
    EXPECT_GT(reach(late, way), reach(early, way) + 20);
    EXPECT_EQ(reach(late, -way), reach(early, -way)) << "the first chevron does not drift";
  }
}

TEST(Gusts, WithMotionOffThePictureDependsOnTheAgeAlone) {
  StillSquall zone(gusty({}, {1000, 0}, 4));
  const Canvas first = zone.at(3.6);
  zone.stage.play({}, to_ticks(1.3));
  EXPECT_TRUE(zone.at(3.6) == first);
  EXPECT_FALSE(zone.at(1.6) == first);
}

}  // namespace
}  // namespace qs::render
