#include <gtest/gtest.h>

#include "quarterstitch/world/parts/needles.hpp"
#include "render/stage.hpp"

namespace qs::render {
namespace {

using test::difference;
using test::hall;
using test::Stage;
using world::Key;
using world::Tile;

constexpr Vec2 out_of_sight{-500, -500};
constexpr PixelRect below_hud{0, 100, 1280, 620};

PixelRect around(Vec2 point, double reach) { return pixels_covering(square(point, 2 * reach), 1); }

int count_pixels(const Canvas& picture, PixelRect area, Pixel colour) {
  int count = 0;
  for_each_pixel(area, [&](int x, int y) { count += test::contrast(picture.at(x, y), colour) < 45 ? 1 : 0; });
  return count;
}

TEST(RoomView, CentresASmallRoom) {
  Stage stage(hall(16, 6), 640, 360);
  stage.picture();
  EXPECT_EQ(stage.view.origin(), (Vec2{-320, -240}));
}

TEST(RoomView, FollowsTheRunnerInALargeRoomAndStopsAtItsEdges) {
  Stage stage(hall(256, 256), 320, 180);
  stage.picture_at({5000, 4000});
  EXPECT_EQ(stage.view.origin(), (Vec2{5000 - 640, 4000 - 360}));
  stage.picture_at({60, 10180});
  EXPECT_EQ(stage.view.origin(), (Vec2{0, 10240 - 720}));
}

TEST(RoomView, FillsAWindowOfAnyShape) {
  for (const SDL_Point size : {SDL_Point{333, 500}, SDL_Point{700, 130}, SDL_Point{1, 1}}) {
    Stage stage(hall(), size.x, size.y);
    SDL_SetRenderDrawColor(stage.screen.renderer(), 255, 0, 255, 255);
    SDL_RenderClear(stage.screen.renderer());
    const Canvas picture = stage.picture();
    EXPECT_EQ(count_pixels(picture, picture.area(), 0xff00ff), 0) << size.x << " x " << size.y;
  }
}

TEST(RoomView, DrawsTheSamePictureAfterALostDevice) {
  Stage stage(hall(), 320, 180);
  const Canvas first = stage.picture();
  const int generation = stage.graphics.generation();
  stage.graphics.handle({.type = SDL_RENDER_DEVICE_RESET});
  EXPECT_NE(stage.graphics.generation(), generation);
  EXPECT_TRUE(stage.picture() == first);
}

TEST(RoomView, DrawsTheRunnerBetweenTwoTicksButNeverAcrossARespawn) {
  Stage stage(hall());
  const Canvas empty = stage.picture_at(out_of_sight);
  const PixelRect still = difference(empty, stage.picture_at({500, 300}), below_hud);
  ASSERT_FALSE(still.empty());

  stage.before.runner.position = {100, 300};
  EXPECT_NEAR(difference(empty, stage.picture(0.25), below_hud).x, still.x - 300, 1);
  stage.before.phase = world::Phase::unravelling;
  EXPECT_NEAR(difference(empty, stage.picture(0.25), below_hud).x, still.x, 1);
}

TEST(RoomView, TheDollStandsOnEachFloorAndFitsACorridorButForItsTuft) {
  Stage stage(hall());
  const Canvas empty = stage.picture_at(out_of_sight);
  constexpr Vec2 centre{640, 300};
  for (const Vec2 gravity : physics::directions) {
    stage.state.runner.gravity = gravity;
    const PixelRect drawn = difference(empty, stage.picture_at(centre), below_hud);
    const Box box{Vec2{1.0 * drawn.x, 1.0 * drawn.y} - centre,
                  Vec2{1.0 * drawn.right(), 1.0 * drawn.bottom()} - centre};
    constexpr double tuft = 8;
    EXPECT_NEAR(reach(box, gravity), 16, 2);
    EXPECT_LE(reach(box, -gravity), physics::tile_size - 16 + tuft);
  }
}

TEST(RoomView, TheDollSwingsForAsLongAsTheSwingLasts) {
  Stage stage(hall());
  stage.state.runner.gravity = physics::left;
  const Canvas settled = stage.picture_at({640, 300});
  stage.state.runner.since_turn = physics::to_ticks(0.05);
  EXPECT_FALSE(difference(settled, stage.picture(), below_hud).empty());
  stage.state.runner.since_turn = physics::to_ticks(0.24);
  EXPECT_TRUE(stage.picture() == settled);
}

TEST(RoomView, NeedlesSpanTheirHurtBoxInEveryDirection) {
  const Canvas bare = Stage(hall()).picture();
  world::Plan plan = hall();
  const std::array tiles{Tile::needles_down, Tile::needles_left, Tile::needles_up, Tile::needles_right};
  const auto cell_of = [](Tile tile) { return physics::Cell{3 * static_cast<int>(tile), 7}; };
  for (const Tile tile : tiles) plan.tiles[cell_of(tile)] = tile;
  const Canvas picture = Stage(plan).picture();

  for (const Tile tile : tiles) {
    const physics::Cell cell = cell_of(tile);
    const Vec2 points = world::needles_direction(tile);
    const PixelRect hurts = pixels_covering(world::needles_box(cell, points), 1);
    EXPECT_EQ(difference(bare, picture, hurts), hurts);
    EXPECT_GT(count_pixels(picture, around(centre_of(cell) - points * 16, 4), 0xd62839), 16) << "the ribbon";
  }
}

TEST(RoomView, TakingTheLastButtonRemovesItAndOpensTheZipper) {
  world::Plan plan = hall();
  plan.tiles[{5, 16}] = Tile::button;
  Stage stage(plan);
  const PixelRect button = around(centre_of(physics::Cell{5, 16}), 16);
  const Canvas waiting = stage.picture();
  stage.play({Key::right}, 400);  // Until the trail has passed as well.
  const Canvas taken = stage.picture();
  EXPECT_GT(count_pixels(waiting, button, 0xffbe2e), 150);
  EXPECT_EQ(count_pixels(taken, button, 0xffbe2e), 0);
  EXPECT_FALSE(difference(waiting, taken, around(centre_of(stage.room.zipper()), 20)).empty());
}

TEST(RoomView, SignsShowThePlayersOwnKeys) {
  world::Plan plan = hall();
  plan.signs = {{{16, 8}, "{jump}"}};
  Stage named(plan, 640, 360);
  const Canvas by_default = named.picture();
  named.view.set_key_names({.jump = "Enter"});
  plan.signs[0].text = "Enter";
  EXPECT_TRUE(named.picture() == Stage(plan, 640, 360).picture());
  EXPECT_FALSE(named.picture() == by_default);
}

TEST(Hud, TheDialsNextArrowPointsWhereATurnWouldPull) {
  Stage stage(hall());
  constexpr Vec2 dial{640, 43};
  for (const Vec2 gravity : physics::directions) {
    stage.state.runner.gravity = gravity;
    const Canvas picture = stage.picture();
    EXPECT_GT(count_pixels(picture, around(dial + gravity * 14, 4), 0x2b3a78), 32);
    EXPECT_GT(count_pixels(picture, around(dial + physics::turned(gravity) * 18, 3), 0xf07a22), 18);
  }
}

TEST(Hud, FadesOnlyWhileItWouldHideTheRunner) {
  Stage stage(hall());
  stage.graphics.set_look({.turn_cue = false});
  const PixelRect arrow = around({640, 57}, 4);
  const auto arrow_pixels_with_runner_at = [&](Vec2 position) {
    stage.play({}, 60);
    return count_pixels(stage.picture_at(position), arrow, 0x2b3a78);
  };
  EXPECT_GT(arrow_pixels_with_runner_at({300, 300}), 32);
  EXPECT_EQ(arrow_pixels_with_runner_at({676, 66}), 0);
  EXPECT_GT(arrow_pixels_with_runner_at({300, 300}), 32);
}

}  // namespace
}  // namespace qs::render
