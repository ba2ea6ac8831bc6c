#include <gtest/gtest.h>

#include "render/stage.hpp"
#include "support/patience.hpp"

namespace qs::render {
namespace {

using test::hall;
using test::Stage;

constexpr Vec2 top_left{100, 100};

void load(Stage& stage) {
  ASSERT_TRUE(test::eventually([&] {
    stage.picture();
    return stage.view.is_loaded();
  }));
}

/// Textures are made only in drawing, so with no frame between, those of a new place can only have been kept.
bool has_cloth_at(Stage& stage, Vec2 place) {
  stage.state.runner.position = place;
  stage.view.reset(stage.state);
  return stage.view.is_loaded();
}

TEST(Loading, ARoomOfOneScreenIsLoadedByItsFirstFrame) {
  Stage stage(hall(), 320, 180);
  EXPECT_FALSE(stage.view.is_loaded());
  stage.picture();
  EXPECT_TRUE(stage.view.is_loaded());
}

TEST(Loading, ARoomOfSixteenScreensIsKeptWhole) {
  Stage stage(hall(4 * 32, 4 * 18), 320, 180);
  load(stage);
  for (const Vec2 corner : {top_left, Vec2{5000, 100}, Vec2{5000, 2800}, Vec2{100, 2800}}) {
    EXPECT_TRUE(has_cloth_at(stage, corner));
  }
}

TEST(Loading, ALargerRoomKeepsOnlyWhatIsNearTheView) {
  Stage stage(hall(4 * 32, 4 * 18 + 1), 320, 180);
  load(stage);
  EXPECT_FALSE(has_cloth_at(stage, top_left));
  EXPECT_FALSE(has_cloth_at(stage, centre_of(stage.room.start())));
}

TEST(Loading, ALargerWindowKeepsFewerScreens) {
  Stage stage(hall(2 * 32, 4 * 18), 1920, 1080);  // 8 screens of 2.25 times the pixels count as 18.
  load(stage);
  EXPECT_FALSE(has_cloth_at(stage, top_left));
}

TEST(Loading, APlaceLooksTheSameBeforeAndAfterTheRoomIsLoaded) {
  constexpr Vec2 far_corner{5000, 2800};
  Stage early(hall(4 * 32, 4 * 18), 320, 180);
  early.picture();
  early.picture();  // Queues the whole room, with the far corner last.
  Stage late(hall(4 * 32, 4 * 18), 320, 180);
  const Canvas hurried = early.picture_at(far_corner);
  load(early);
  load(late);
  EXPECT_TRUE(hurried == late.picture_at(far_corner));
}

}  // namespace
}  // namespace qs::render
