#include "quarterstitch/render/story_scenes.hpp"

#include <gtest/gtest.h>

#include "quarterstitch/formats/campaign.hpp"
#include "stage.hpp"

namespace qs::render {
namespace {

TEST(StoryQuilt, AnyNumberOfPatchesFillsAGridInsideItsRoom) {
  constexpr Box room{{100, 50}, {900, 550}};
  const Box bounds = box_around(room.min, room.max, 1e-9);
  for (std::size_t count = 1; count <= 256; ++count) {
    const QuiltLayout layout(count, room);
    ASSERT_EQ(layout.patches().size(), count);
    EXPECT_TRUE(contains(bounds, layout.bounds().min) && contains(bounds, layout.bounds().max)) << count;

    std::vector<Box> blocks = layout.patches();
    blocks.insert(blocks.end(), layout.hearts().begin(), layout.hearts().end());
    const auto in_line = [&](double Vec2::*axis) {
      return std::ranges::count(blocks, blocks.front().min.*axis, [&](const Box& box) { return box.min.*axis; });
    };
    EXPECT_EQ(in_line(&Vec2::x) * in_line(&Vec2::y), std::ssize(blocks)) << count;
    for (const Box& block : blocks) {
      ASSERT_TRUE(contains(layout.bounds(), block.min) && contains(layout.bounds(), block.max)) << count;
      ASSERT_EQ(std::ranges::count_if(blocks, [&](const Box& other) { return overlaps(block, other); }), 1) << count;
    }
  }
}

class StoryPictures : public testing::Test {
 protected:
  static std::vector<QuiltPatch> all_sewn() {
    std::vector<QuiltPatch> patches;
    for (const std::string_view name : formats::patch_names)
      patches.push_back({std::string(name), "", Fastening::sewn});
    return patches;
  }

  Canvas quilt_of(const QuiltPatch& patch) {
    graphics.begin_frame();
    SDL_RenderClear(screen.renderer());
    EXPECT_TRUE(draw_story_quilt(graphics, QuiltLayout(1, {{}, graphics.size()}), {&patch, 1}));
    return test::picture_of(screen.renderer());
  }

  Canvas picture_at(StoryScene& scene, double seconds) {
    graphics.begin_frame();
    EXPECT_TRUE(scene.draw(seconds));
    return test::picture_of(screen.renderer());
  }

  Offscreen screen{320, 180};
  Graphics graphics{screen.renderer(), test::shipped_assets};
};

TEST_F(StoryPictures, EachFasteningAndEachThemesStarLooksDifferent) {
  const std::vector pictures{quilt_of({"sun", "", Fastening::missing}), quilt_of({"sun", "", Fastening::pinned}),
                             quilt_of({"sun", "", Fastening::sewn}), quilt_of({"", "linen", Fastening::sewn}),
                             quilt_of({"", "velvet", Fastening::sewn})};
  for (const Canvas& picture : pictures) EXPECT_EQ(std::ranges::count(pictures, picture), 1);
}

TEST_F(StoryPictures, EverySceneIsDrawnWholeThroughoutAndHeardInOrder) {
  for (const auto& scene : {opening_scene(graphics, all_sewn()), sewing_scene(graphics, all_sewn(), 3, "Title"),
                            homecoming_scene(graphics, all_sewn(), 13)}) {
    for (int quarter = 0; quarter < 4 * scene->seconds(); ++quarter) picture_at(*scene, quarter / 4.0);
    const std::vector<Beat> beats = scene->beats();
    EXPECT_TRUE(std::ranges::is_sorted(beats, {}, &Beat::seconds));
    EXPECT_LT(beats.back().seconds, scene->seconds());
  }
}

TEST_F(StoryPictures, TheEndingDrawsBackOnlyWithMotionOn) {
  const auto scene = homecoming_scene(graphics, all_sewn(), 13);
  EXPECT_FALSE(picture_at(*scene, 2) == picture_at(*scene, 4));
  graphics.set_look({.backdrop_motion = false});
  EXPECT_TRUE(picture_at(*scene, 2) == picture_at(*scene, 4));
}

TEST_F(StoryPictures, ASewnPatchGlintsOnlyWithFlashesOn) {
  const auto scene = sewing_scene(graphics, all_sewn(), 3, "Title");
  const double done = scene->beats().back().seconds;
  const Canvas before = picture_at(*scene, done - 0.1);
  const Canvas after = picture_at(*scene, done + 0.4);
  graphics.set_look({.flashes = false});
  EXPECT_TRUE(picture_at(*scene, done - 0.1) == before);
  EXPECT_FALSE(picture_at(*scene, done + 0.4) == after);
}

}  // namespace
}  // namespace qs::render
