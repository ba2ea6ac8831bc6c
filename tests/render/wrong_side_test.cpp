#include <gtest/gtest.h>

#include "quarterstitch/render/scenery/scenery.hpp"
#include "render/luminance.hpp"
#include "render/stage.hpp"
#include "scenery/layers.hpp"

namespace qs::render {
namespace {

class WrongSide : public testing::Test {
 protected:
  Theme face = load_theme(test::shipped_assets, "gingham");
  Theme back = load_theme(test::shipped_assets, "gingham-reverse");
};

TEST_F(WrongSide, ItsPatchesArePalerAndTheirPrintsFainter) {
  EXPECT_FALSE(face.is_wrong_side());
  ASSERT_TRUE(back.is_wrong_side());
  const auto boldness = [](const Fabric& fabric) { return test::contrast_ratio(fabric.colour, fabric.print_colour); };
  for (std::size_t index = 0; index < face.patchwork.size(); ++index) {
    const Fabric& front = face.patchwork[index];
    const Fabric& behind = back.patchwork.at(index);
    EXPECT_GT(test::luminance(behind.colour), 1.5 * test::luminance(front.colour));
    EXPECT_EQ(behind.print, front.print);
    EXPECT_TRUE(front.print == Print::plain || boldness(behind) < boldness(front));
    EXPECT_EQ(back.turnings.at(index).colour, front.colour);
  }
}

TEST_F(WrongSide, ItsSceneIsMirrored) {
  for (std::size_t index = 0; index < face.scene.ground.size(); ++index) {
    const Layer& behind = back.scene.ground.at(index);
    if (const auto* band = std::get_if<Band>(&face.scene.ground[index])) {
      EXPECT_NEAR(edge_at(std::get<Band>(behind), {}, 1280 - 300), edge_at(*band, {}, 300), 1e-6);
    } else if (const auto* prop = std::get_if<Prop>(&face.scene.ground[index])) {
      const auto& mirrored = std::get<Prop>(behind);
      EXPECT_EQ(mirrored.at.x, 1280 - prop->at.x);
      EXPECT_EQ(mirrored.outline.front().min.x, -prop->outline.front().max.x);
      EXPECT_EQ(mirrored.pieces.front().shape.view_box().min.x, -prop->pieces.front().shape.view_box().max.x);
    }
  }
}

TEST_F(WrongSide, ItsLooseThreadsAndTurningsJoinAcrossChunks) {
  world::Grid<world::Tile> tiles(16, 12, world::Tile::cloth);
  for_each_pixel({3, 3, 10, 7}, [&](int column, int row) { tiles[{column, row}] = world::Tile::air; });
  for_each_pixel({5, 5, 2, 2}, [&](int column, int row) { tiles[{column, row}] = world::Tile::cloth; });
  for (const double scale : {0.3, 1.0}) {
    const Scenery scenery(std::make_shared<const SceneryKit>(back, scale), tiles, {});
    const PixelRect area = pixels_covering({{0, 0}, {640, 480}}, scale);
    Canvas joined(area, scale);
    for (int y = 0; y < area.bottom(); y += 37) {
      for (int x = 0; x < area.right(); x += 53) joined.copy_from(scenery.paint({x, y, 53, 37}));
    }
    EXPECT_TRUE(joined == scenery.paint(area)) << scale;
  }
}

TEST_F(WrongSide, AThemeThatIsMissingHasNone) { EXPECT_FALSE(check_theme(test::shipped_assets, "no-reverse").value); }

}  // namespace
}  // namespace qs::render
