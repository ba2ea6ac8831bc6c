#include "quarterstitch/render/thumbnails.hpp"

#include <gtest/gtest.h>

#include "photo/miniature.hpp"
#include "stage.hpp"
#include "support/patience.hpp"

namespace qs::render {
namespace {

constexpr physics::Box frame{{100, 100}, {340, 235}};

std::shared_ptr<const world::Room> hall_room(int columns = 32) {
  return std::make_shared<const world::Room>(test::hall(columns, 18));
}

class ThumbnailsTest : public testing::Test {
 protected:
  void draw_when_painted(const std::shared_ptr<const world::Room>& room) {
    EXPECT_TRUE(test::eventually([&] { return thumbnails.draw(room, frame); }));
  }

  Offscreen output{1280, 720};
  Graphics graphics{output.renderer(), test::shipped_assets};
  Thumbnails thumbnails{graphics};
};

TEST_F(ThumbnailsTest, FillTheirBoxAndNothingElse) {
  const Canvas blank = test::picture_of(output.renderer());
  draw_when_painted(hall_room());
  EXPECT_EQ(test::difference(blank, test::picture_of(output.renderer()), blank.area()),
            (PixelRect{100, 100, 240, 135}));
}

TEST_F(ThumbnailsTest, ServeARoomThatIsReadAgainUnlessItHasChanged) {
  draw_when_painted(hall_room());
  EXPECT_TRUE(thumbnails.draw(hall_room(), frame));
  EXPECT_EQ(thumbnails.count(), 1U);
  thumbnails.draw(hall_room(33), frame);
  EXPECT_EQ(thumbnails.count(), 2U);
}

TEST_F(ThumbnailsTest, KeepOnlyTheLatestHoweverManyAreOrdered) {
  const auto first = hall_room();
  draw_when_painted(first);
  for (int columns = 33; columns < 133; ++columns) {
    thumbnails.draw(hall_room(columns), frame);
    ASSERT_TRUE(thumbnails.draw(first, frame));
  }
  EXPECT_EQ(thumbnails.count(), Thumbnails::most_kept);
}

TEST_F(ThumbnailsTest, PassOnTheErrorOfAPictureThatCannotBePainted) {
  world::Plan plan = test::hall();
  plan.theme = "missing";
  EXPECT_THROW(draw_when_painted(std::make_shared<const world::Room>(plan)), std::runtime_error);
}

TEST(Miniature, IsOpaqueAndOfTheSizeAskedForWhateverTheRoomsShape) {
  for (const auto& [columns, rows] : {std::pair{10, 5}, {256, 5}, {10, 256}}) {
    const Canvas picture = paint_miniature(world::Room(test::hall(columns, rows)), test::shipped_assets, {90, 51});
    ASSERT_EQ(picture.area(), (PixelRect{0, 0, 90, 51}));
    for_each_pixel(picture.area(), [&](int x, int y) { ASSERT_EQ(picture.at(x, y) >> 24, 0xFFU); });
  }
}

}  // namespace
}  // namespace qs::render
