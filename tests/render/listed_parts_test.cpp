#include <gtest/gtest.h>

#include "quarterstitch/render/scenery/scenery.hpp"
#include "render/stage.hpp"
#include "scenery/zone_cover.hpp"
#include "support/gravities.hpp"

namespace qs::render {
namespace {

using physics::Cell;
using test::Stage;
using world::Tile;
using world::ZoneType;

constexpr Cell middle{16, 9};
constexpr world::Area pool{12, 6, 8, 7};
constexpr int plain_difference = 30;  // Grey levels, of 255.

/// How many pixels of a box differ plainly, even in greyscale.
int changes(const Canvas& a, const Canvas& b, const Box& box) {
  int count = 0;
  for_each_pixel(a.pixels_in(box), [&](int x, int y) {
    count += std::abs(test::grey(a.at(x, y)) - test::grey(b.at(x, y))) > plain_difference ? 1 : 0;
  });
  return count;
}

int reds(const Canvas& picture, const Box& box) {
  int count = 0;
  for_each_pixel(picture.pixels_in(box),
                 [&](int x, int y) { count += test::contrast(picture.at(x, y), 0xd62839) < 40 ? 1 : 0; });
  return count;
}

Box near(Cell cell) { return square(centre_of(cell), 60); }

/// The stage's state, with nothing to interpolate.
Canvas still(Stage& stage) {
  stage.before = stage.state;
  return stage.picture();
}

class ListedPartsFixture : public test::UnderEachGravity {
 protected:
  static world::Plan hall() {
    world::Plan plan = test::hall();
    plan.gravity = gravity();
    return plan;
  }

  static world::Plan hall_with_zipper_in_the_middle() {
    world::Plan plan = hall();
    plan.tiles[{29, 16}] = Tile::button;
    plan.tiles[middle] = Tile::zipper;
    return plan;
  }
};
QS_SUITE_UNDER_EACH_GRAVITY(ListedParts, ListedPartsFixture);

TEST_P(ListedParts, AMothIsRedOnlyWhileItHurtsOrIsAboutTo) {
  world::Plan plan = hall();
  plan.moths = {{.from = middle, .to = middle}};
  Stage stage(plan);
  const Canvas flying = still(stage);
  stage.state.moths.since_stilled = 0;
  const Canvas asleep = still(stage);
  stage.state.moths.since_stilled = world::moth_stillness - 1;
  const Canvas waking = still(stage);
  EXPECT_GT(reds(flying, near(middle)), 100);
  EXPECT_EQ(reds(asleep, near(middle)), 0);
  EXPECT_GT(reds(waking, near(middle)), 10);
  EXPECT_GT(changes(flying, asleep, near(middle)), 400);
  EXPECT_GT(changes(asleep, waking, near(middle)), 80);
}

TEST_P(ListedParts, AMothIsDrawnBetweenTicksOnAPathWithMarkedEnds) {
  world::Plan plan = hall();
  plan.moths = {{.from = {10, 9}, .to = {22, 9}, .period = 2}};
  Stage stage(plan);
  stage.state.moths.flown = physics::to_ticks(1);  // From one end to the other.
  const Canvas halfway = stage.picture(0.5);
  EXPECT_GT(reds(halfway, near(middle)), 100);
  for (const Cell end : {Cell{10, 9}, Cell{22, 9}}) EXPECT_GT(reds(halfway, square(centre_of(end), 12)), 10);
}

TEST_P(ListedParts, PopUpsLieFlatThenStirThenStandAsNeedlesDo) {
  world::Plan plan = hall();
  plan.popups = {{.area = {middle.column, middle.row}, .points = -gravity()}};
  Stage stage(plan);
  const Canvas flat = still(stage);
  world::Fuse& fuse = stage.state.popups[0];
  fuse.light();
  const Canvas stirring = still(stage);
  while (!fuse.burn(physics::to_ticks(plan.popups[0].delay))) continue;
  const Canvas standing = still(stage);
  EXPECT_EQ(reds(flat, near(middle)), 0);
  EXPECT_GT(changes(flat, stirring, near(middle)), 60);
  EXPECT_GT(changes(stirring, standing, near(middle)), 100);

  plan.popups.clear();
  plan.tiles[middle] = static_cast<Tile>(static_cast<int>(Tile::needles_down) + physics::direction_index(-gravity()));
  EXPECT_EQ(changes(standing, Stage(plan).picture(), near(middle)), 0);
}

TEST_P(ListedParts, TheZipperOpensWithinAOneTileNook) {
  world::Plan plan = hall_with_zipper_in_the_middle();
  for (const Vec2 side : physics::directions) {
    if (side != physics::tangent(gravity())) plan.tiles[neighbour(middle, side)] = Tile::cloth;
  }
  Stage stage(plan);
  const Canvas shut = still(stage);
  stage.state.haul.buttons = 1;
  const Canvas open = still(stage);
  EXPECT_GT(changes(shut, open, box_of(middle)), 150);
  EXPECT_EQ(changes(shut, open, square(centre_of(neighbour(middle, -gravity())), 20)), 0);
}

TEST_P(ListedParts, TheZipperRunsAlongItsTrackAndStandsOnTheSurfaceAtItsStop) {
  constexpr Cell stop{24, 9};
  const Vec2 floor = physics::tangent(gravity());
  world::Plan plan = hall_with_zipper_in_the_middle();
  plan.tiles[neighbour(stop, floor)] = Tile::cloth;
  const Canvas trackless = Stage(plan).picture();
  plan.track.stops = {stop};
  Stage stage(plan);
  const Canvas waiting = still(stage);
  EXPECT_GT(changes(trackless, waiting, box_of(Cell{20, 9})), 100);

  stage.state.haul.buttons = 1;
  stage.state.zipper.running_for = physics::to_ticks(4 * physics::tile_size / world::zipper_speed);
  EXPECT_GT(changes(waiting, still(stage), box_of(Cell{20, 9})), 500);

  stage.state.zipper = {.stops_reached = 1};
  const Canvas arrived = still(stage);
  EXPECT_GT(changes(waiting, arrived, box_of(neighbour(stop, -floor))), 600);
  EXPECT_EQ(changes(waiting, arrived, square(centre_of(neighbour(stop, floor)), 20)), 0);
}

TEST_P(ListedParts, ZonesMoveButNeverShowOverClothOrOutsideTheirAreas) {
  world::Plan plan = hall();
  const world::Area island{15, 8, 2, 2};
  for_each_cell(box_of(island), [&](Cell cell) { plan.tiles[cell] = Tile::cloth; });
  const Canvas bare = Stage(plan).picture();
  for (const ZoneType type : {ZoneType::water, ZoneType::wind, ZoneType::draft, ZoneType::rain, ZoneType::knot}) {
    plan.zones.push_back(zone_of(type, pool));
  }
  Stage stage(plan);
  Canvas last = stage.picture();
  for (int look = 0; look < 5; ++look) {
    stage.play({}, 17);
    const Canvas picture = stage.picture();
    EXPECT_GT(changes(last, picture, box_of(pool)), 200);
    EXPECT_EQ(changes(bare, picture, square(centre_of(box_of(island)), 70)), 0);
    EXPECT_EQ(changes(bare, picture, {{804, 200}, {900, 560}}), 0);
    last = picture;
  }
}

TEST_P(ListedParts, BlownSandTravelsAlongThePush) {
  world::Plan plan = hall();
  plan.zones = {{.type = ZoneType::wind, .area = pool, .push = gravity() * 800}};
  Stage stage(plan);
  stage.play({}, 1);
  const Canvas first = stage.picture();
  stage.play({}, 8);
  const Canvas later = stage.picture();
  // Where sand has left a pixel, it has arrived a little way downwind.
  const auto matches = [&](Vec2 way) {
    int count = 0;
    const auto moved = [&](int x, int y) { return test::contrast(first.at(x, y), later.at(x, y)) > plain_difference; };
    for_each_pixel(first.pixels_in(box_of(pool)), [&](int x, int y) {
      const Pixel downwind = later.at(x + static_cast<int>(way.x), y + static_cast<int>(way.y));
      count += moved(x, y) && test::contrast(first.at(x, y), downwind) < plain_difference ? 1 : 0;
    });
    return count;
  };
  const auto best_match = [&](Vec2 way) {
    int best = 0;
    for (int distance = 4; distance < 16; ++distance) best = std::max(best, matches(way * distance));
    return best;
  };
  for (const Vec2 way : physics::directions) {
    if (way == gravity()) continue;
    EXPECT_GT(best_match(gravity()), best_match(way));
  }
}

TEST(Zones, EachTypeLooksUnlikeEveryOtherInGreyscale) {
  const auto kit = std::make_shared<const SceneryKit>(load_theme(test::shipped_assets, "linen"), 1);
  const PixelRect area = pixels_covering(box_of(pool), 1);
  std::vector<Canvas> pictures{Scenery(kit, test::hall().tiles).paint(area)};
  for (std::size_t type = 0; type < world::zone_names.size(); ++type) {
    const Scenery scenery(kit, test::hall().tiles, {.zones = {zone_of(static_cast<ZoneType>(type), pool)}});
    const Canvas picture = scenery.paint(area);
    for (const Canvas& other : pictures)
      EXPECT_GT(changes(picture, other, box_of(pool)), 1000) << world::zone_names[type];
    pictures.push_back(picture);

    const Canvas piece = scenery.paint({area.x + 33, area.y + 5, 101, 77});
    Canvas joined = picture;
    joined.copy_from(piece);
    EXPECT_TRUE(joined == picture) << world::zone_names[type];
  }
}

TEST(Zones, TheLaterOfTwoMediaShowsAndLikeZonesJoin) {
  const std::vector zones{zone_of(ZoneType::frost, pool), zone_of(ZoneType::wind, pool),
                          zone_of(ZoneType::water, pool)};
  const ZoneCover cover(zones, middle);
  EXPECT_EQ(cover.of(ZoneType::frost), nullptr);
  EXPECT_EQ(cover.of(ZoneType::water), &zones[2]);
  world::Zone wind = zone_of(ZoneType::wind, {});
  EXPECT_TRUE(cover.continues(wind));
  wind.push = -wind.push;
  EXPECT_FALSE(cover.continues(wind));
}

}  // namespace
}  // namespace qs::render
