#include "quarterstitch/render/photo.hpp"

#include <gtest/gtest.h>

#include "quarterstitch/render/plot.hpp"
#include "stage.hpp"

namespace qs::render {
namespace {

using test::picture_of;
using world::Key;

PhotoSettings half_size(bool hud = true) { return {test::shipped_assets, {640, 360}, hud}; }

TEST(Photo, OfAMomentIsWhatTheGameDrawsThen) {
  test::Stage stage(test::hall(60, 18), 640, 360);
  stage.play({Key::right}, 400);
  const Offscreen photo = photograph_moment(stage.room, {{0, {Key::right}}}, 400, half_size());
  EXPECT_TRUE(picture_of(photo.renderer()) == stage.picture());
}

TEST(Photo, ThreadsARouteAcrossTheWholeOfALargeRoom) {
  const world::Room room(test::hall(64, 36));  // 10 pixels a tile.
  const Canvas bare = picture_of(photograph_room(room, std::nullopt, half_size()).renderer());
  const world::Route route{{0, {Key::right}}, {physics::to_ticks(8), {}}};
  const Canvas sewn = picture_of(photograph_room(room, route, half_size()).renderer());
  const PixelRect thread = test::difference(bare, sewn, bare.area());
  EXPECT_NEAR(thread.x, 25, 5);
  EXPECT_NEAR(thread.right(), 606, 5);
  EXPECT_NEAR(thread.y + thread.height / 2.0, 346, 2);
}

TEST(Photo, WithoutTheHudDiffersOnlyAlongTheTop) {
  const world::Room room(test::hall());
  const Canvas with = picture_of(photograph_room(room, std::nullopt, half_size()).renderer());
  const Canvas without = picture_of(photograph_room(room, std::nullopt, half_size(false)).renderer());
  const PixelRect hud = test::difference(with, without, with.area());
  EXPECT_FALSE(hud.empty());
  EXPECT_LT(hud.bottom(), 60);
}

TEST(Photo, GrowsWithTheRoomUpToALimit) {
  EXPECT_EQ(natural_size(world::Room(test::hall(10, 5))), (PictureSize{1280, 720}));
  EXPECT_EQ(natural_size(world::Room(test::hall(50, 10))), (PictureSize{2000, 720}));
  EXPECT_EQ(natural_size(world::Room(test::hall(256, 128))), (PictureSize{4096, 2048}));
}

TEST(Photo, StripFillsItsRowsEvenly) {
  const world::Room room(test::hall());
  const Canvas strip = picture_of(photograph_strip(room, {}, {0, 1, 2, 3, 4, 5, 6, 7}, half_size()).renderer());
  EXPECT_EQ(strip.area(), (PixelRect{0, 0, 4 * 120 + 5 * 4, 2 * 120 + 3 * 4}));
}

TEST(PlotAxis, HasRoundTicksThatCoverAnyRange) {
  EXPECT_EQ(axis_ticks(0.55), (std::vector{0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6}));
  EXPECT_EQ(axis_ticks(206), (std::vector<double>{0, 50, 100, 150, 200, 250}));
  for (const double highest : {0.0, 0.004, 1.0, 112.3, 6e5}) {
    EXPECT_GE(axis_ticks(highest).back(), std::max(highest, 0.01));
    EXPECT_LE(axis_ticks(highest).size(), 11U);
  }
}

}  // namespace
}  // namespace qs::render
