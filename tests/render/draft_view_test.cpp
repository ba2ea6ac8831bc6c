#include "quarterstitch/render/draft_view.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <vector>

#include "quarterstitch/render/scenery/scenery.hpp"
#include "quarterstitch/render/theme.hpp"
#include "quarterstitch/world/random.hpp"
#include "stage.hpp"

namespace qs::render {
namespace {

TEST(Redrawing, ChangesNoPixelOutsideItsDifferences) {
  const auto kit = std::make_shared<const SceneryKit>(load_theme(test::shipped_assets, "linen"), 0.5);
  world::Plan plan = test::hall(16, 12);
  Markings markings;
  Scenery before(kit, plan.tiles, markings);
  const PixelRect area{0, 0, 320, 240};
  Canvas last = before.paint(area);
  world::Random random(3);
  for (int edit = 0; edit < 150; ++edit) {
    const world::Cell cell{random.between(0, 15), random.between(0, 11)};
    plan.tiles[cell] = random.percent(70) ? world::Tile::cloth : world::Tile::air;
    if (edit % 25 == 0)
      markings.zones.push_back(
          world::zone_of(static_cast<world::ZoneType>(edit / 25), {cell.column / 2, cell.row / 2, 4, 3}));
    if (edit % 40 == 0) markings.track.push_back(centre_of(cell));
    const Scenery after = before.redrawn(plan.tiles, markings);
    const Canvas now = after.paint(area);
    for (const Box& box : after.differences(before))
      for_each_pixel(now.pixels_in(box), [&](int x, int y) { last.at(x, y) = now.at(x, y); });

    ASSERT_TRUE(last == now) << edit;
    before = after;
  }
}

TEST(Redrawing, OneCellOfTheLargestRoomTouchesOnlyItsSurroundings) {
  const auto kit = std::make_shared<const SceneryKit>(load_theme(test::shipped_assets, "linen"), 0.1);
  world::Plan plan = test::hall(world::max_room_side, world::max_room_side);
  const Scenery before(kit, plan.tiles);
  plan.tiles[{100, 100}] = world::Tile::cloth;
  const std::vector<Box> boxes = before.redrawn(plan.tiles, {}).differences(before);
  ASSERT_FALSE(boxes.empty());
  for (const Box& box : boxes) EXPECT_EQ(intersection(box, box_of(world::Area{98, 98, 5, 5})), box);
}

TEST(DraftView, ShowsAStrokeAsAFreshViewDoesOnceItIsLaidOut) {
  const Offscreen screen(640, 360);
  Graphics graphics(screen.renderer(), test::shipped_assets);
  const Lens lens{20, {}, graphics.scale()};
  const auto draw = [&](DraftView& view, const world::Plan& plan) {
    view.show(std::make_shared<const world::Room>(world::Room::of_draft(plan)));
    view.draw({{}, graphics.size()}, lens, {}, {});
    return test::picture_of(screen.renderer());
  };
  world::Plan plan = test::hall();
  DraftView view(graphics);
  const Canvas blank = draw(view, plan);
  plan.tiles[{10, 8}] = world::Tile::cloth;
  plan.tiles[{29, 16}] = world::Tile::air;  // The zipper.
  EXPECT_TRUE(test::difference(blank, draw(view, plan), {100, 100, 300, 150}).contains(210, 170));
  EXPECT_TRUE(view.has_painted({10, 8}) && view.is_finished());
  view.lay_out_again();
  DraftView fresh(graphics);
  EXPECT_TRUE(draw(view, plan) == draw(fresh, plan));
}

}  // namespace
}  // namespace qs::render
