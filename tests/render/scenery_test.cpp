#include "quarterstitch/render/scenery/scenery.hpp"

#include <gtest/gtest.h>

#include <future>

#include "support/rooms.hpp"

namespace qs::render {
namespace {

using physics::Cell;

std::shared_ptr<const SceneryKit> kit_of(Theme theme, double scale) {
  return std::make_shared<const SceneryKit>(std::move(theme), scale);
}

Theme linen() { return load_theme(QUARTERSTITCH_SOURCE_DIR "/assets", "linen"); }

/// Thick and thin walls, islands, a diagonal touch, and openings in the border.
world::Grid<world::Tile> awkward_tiles() {
  return test::plan_of({"#####..#######", "#...#........#", "#.#.#..###...#", "#..#...###....", "#.............",
                        "###..###...###", "###........###", "##############"})
      .tiles;
}

/// The mean colour of a few px round a point.
Colour colour_near(const Scenery& scenery, Vec2 point) {
  const Canvas spot = scenery.paint(pixels_covering(box_around(point, point, 2), scenery.scale()));
  Colour sum;
  for_each_pixel(spot.area(), [&](int x, int y) { sum = sum + rgb(spot.at(x, y)); });
  return sum * (1.0F / static_cast<float>(spot.width() * spot.height()));
}

void expect_chunks_join(const Scenery& scenery, PixelRect area) {
  constexpr int width = 97;
  constexpr int height = 61;
  Canvas joined(area, scenery.scale());
  for (int y = area.y; y < area.bottom(); y += height) {
    for (int x = area.x; x < area.right(); x += width) joined.copy_from(scenery.paint({x, y, width, height}));
  }
  EXPECT_TRUE(joined == scenery.paint(area)) << "at scale " << scenery.scale();
}

TEST(Scenery, ChunksJoinIntoExactlyTheWholePicture) {
  for (const double scale : {0.4, 1.0, 1.37}) {
    expect_chunks_join(Scenery(kit_of(linen(), scale), awkward_tiles()),
                       pixels_covering({{-90, -90}, {650, 400}}, scale));
  }
}

TEST(Scenery, ChunksJoinAcrossTheStoreysOfTheLargestRoom) {
  Theme starry = linen();
  starry.scene.sky.quilt = 128;
  starry.scene.heights = {Scatter{Speck::stars, 0, 720, 50, rgb(0x5C67A4), rgb(0xFFFFFF)},
                          Scatter{Speck::knots, 0, 720, 70, rgb(0x5C67A4), rgb(0xFFFFFF)},
                          Glow{{100, 700}, 500, 300, rgb(0xFFFFFF), 0.5F}};
  for (const Theme& theme : {linen(), starry}) {
    expect_chunks_join(Scenery(kit_of(theme, 1), {256, 256}), {9000, 7900, 300, 2400});
  }
}

TEST(Scenery, ClothAndAirLieWhereTheTilesSayAndCarryOnBeyondTheGrid) {
  Theme theme = linen();
  theme.felt = theme.thread = theme.lace = rgb(0x0000C0);
  theme.patchwork = {{theme.felt}};
  const world::Grid<world::Tile> tiles = awkward_tiles();
  const Scenery scenery(kit_of(theme, 1.5), tiles);
  for_each_pixel(PixelRect{0, 0, tiles.columns(), tiles.rows()}.grown(3), [&](int column, int row) {
    const Cell nearest{std::clamp(column, 0, tiles.columns() - 1), std::clamp(row, 0, tiles.rows() - 1)};
    const bool blue = colour_near(scenery, centre_of(Cell{column, row})).green < 0.3;
    EXPECT_EQ(blue, tiles[nearest] == world::Tile::cloth) << column << ", " << row;
  });
}

TEST(Scenery, TheFeltsEdgeLiesWithinTwoPxOfEveryTileEdge) {
  Theme theme = linen();
  theme.felt = rgb(0x0000C0);
  theme.shade = rgb(0xFF0000);
  const world::Grid<world::Tile> tiles = awkward_tiles();
  const Canvas picture = Scenery(kit_of(theme, 2), tiles).paint({0, 0, tiles.columns() * 80, tiles.rows() * 80});
  const auto is_felt = [&](Vec2 point) {
    return rgb(picture.at(floor_to_int(point.x * 2), floor_to_int(point.y * 2))).green < 0.1;
  };
  tiles.for_each([&](Cell cell, world::Tile tile) {
    for (const Vec2 way : physics::directions) {
      if (tile != world::Tile::cloth || tiles.at_or(neighbour(cell, way), tile) == tile) continue;
      EXPECT_TRUE(is_felt(centre_of(cell) + way * 18)) << cell.column << ", " << cell.row;
      EXPECT_FALSE(is_felt(centre_of(cell) + way * 22)) << cell.column << ", " << cell.row;
    }
  });
}

TEST(Scenery, SmallIslandsAreAllFeltAndThickWallsArePatchwork) {
  Theme theme = linen();
  theme.patchwork = {{rgb(0xFF0000)}};
  const Scenery scenery(kit_of(theme, 1), awkward_tiles());
  EXPECT_NEAR(colour_near(scenery, {315, 106}).red, theme.felt.red, 0.1);
  EXPECT_GT(colour_near(scenery, {30, 280}).red, 0.6);
  EXPECT_LT(colour_near(scenery, {30, 280}).green, 0.3);
}

TEST(Scenery, TheBackdropHoldsStillWhileTilesAreEditedAndColumnsAdded) {
  const auto kit = kit_of(linen(), 0.5);
  const PixelRect left_half{0, 0, 320, 360};
  const Canvas before = Scenery(kit, {32, 18}).paint(left_half);
  for (const int columns : {32, 33, 60}) {
    world::Grid<world::Tile> edited(columns, 18);
    edited[{30, 17}] = world::Tile::cloth;
    EXPECT_TRUE(Scenery(kit, edited).paint(left_half) == before) << columns;
  }
}

TEST(Scenery, AGlowFadesFromItsStrengthToNothingAtItsRadius) {
  Theme theme = linen();
  theme.scene = {.ground = {Glow{{600, 300}, 1280, 200, rgb(0xFFFFFF), 0.5F}}};
  const Scenery scenery(kit_of(theme, 1), {32, 18});
  EXPECT_NEAR(colour_near(scenery, {600, 300}).red, 0.5, 0.02);
  EXPECT_NEAR(colour_near(scenery, {1880, 300}).red, 0.5, 0.02);
  EXPECT_EQ(colour_near(scenery, {804, 300}).red, 0);
}

TEST(Scenery, AThemeSetsHowDarkTheWallsShadowsAre) {
  const auto under_ceiling = [](float shadow) {
    Theme theme = linen();
    theme.shadow = shadow;
    return colour_near(Scenery(kit_of(theme, 1), awkward_tiles()), {400, 46}).green;
  };
  EXPECT_GT(under_ceiling(0), under_ceiling(1) + 0.1);
  EXPECT_GT(under_ceiling(1), under_ceiling(2) + 0.1);
}

TEST(Scenery, EveryPixelIsOpaque) {
  const Canvas picture = Scenery(kit_of(linen(), 0.5), awkward_tiles()).paint({-200, -200, 700, 600});
  EXPECT_EQ(silhouette(picture), Mask(picture.area(), 0.5, 255));
}

TEST(Scenery, ThreadsThatShareItPaintTheSamePicture) {
  const Scenery scenery(kit_of(linen(), 1), awkward_tiles());
  const auto paint = [&] { return scenery.paint({0, 0, 400, 300}); };
  std::future<Canvas> other = std::async(std::launch::async, paint);
  const Canvas own = paint();
  EXPECT_TRUE(own == other.get());
}

}  // namespace
}  // namespace qs::render
