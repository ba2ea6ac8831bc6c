#include <gtest/gtest.h>

#include "hud/wants.hpp"
#include "quarterstitch/render/clearance.hpp"
#include "render/stage.hpp"
#include "runner/reactions.hpp"
#include "support/shipped.hpp"

namespace qs::render {

namespace {
namespace signals {

using test::hall;
using test::Stage;
using world::Key;
using world::Tile;
using Freedom = Clearance::Freedom;

int pixels_like(const Canvas& picture, Vec2 centre, double reach, Pixel colour) {
  int count = 0;
  for_each_pixel(intersection(pixels_covering(square(centre, 2 * reach), 1), picture.area()),
                 [&](int x, int y) { count += int{test::contrast(picture.at(x, y), colour) < 40}; });
  return count;
}

constexpr Pixel cord_orange = 0xff9a3c;
constexpr Vec2 dial{640, 43};

TEST(Clearance, ALabelSlidesAlongItsEdgeThenCrossesAndNeverMovesWhereTheRoomScrolls) {
  const Box home{{100, 10}, {200, 40}};
  const auto placed = [&](Box part, bool scrolls) {
    return Clearance{{1280, 720}, scrolls, {part}}.take(home, Freedom::along_the_edges);
  };
  EXPECT_EQ(placed({{300, 0}, {340, 40}}, false), home);
  EXPECT_EQ(placed({{180, 0}, {220, 40}}, false), (Box{{68, 10}, {168, 40}}));
  EXPECT_EQ(placed({{0, 0}, {1280, 40}}, false), (Box{{100, 680}, {200, 710}}));
  EXPECT_EQ(placed({{180, 0}, {220, 40}}, true), home);
}

TEST(Clearance, NoLabelOfTheHudNorANoticeCoversAPartInAnyOneScreenRoom) {
  Offscreen screen(160, 90);  // Places are in design units, whatever the scale.
  Graphics graphics(screen.renderer(), test::shipped_assets);
  graphics.set_look({.high_contrast = true});  // It is quicker to paint.
  for (const std::filesystem::path& file : test::campaign_rooms()) {
    const world::Room room(test::load_plan(file));
    if (!fits(room, graphics)) continue;
    RoomView view(graphics, room);
    view.set_hud_shown(false);
    view.draw(begin(room));
    const Clearance parts{.passing = view.clearance().fixed};
    view.set_hud_shown(true);
    view.draw(begin(room));
    view.clearance().take({{340, 86}, {940, 120}}, Freedom::anywhere);
    const std::vector<Box> labels(view.clearance().fixed.begin() + std::ssize(parts.passing),
                                  view.clearance().fixed.end());
    EXPECT_GE(labels.size(), 4U);
    for (const Box& label : labels) EXPECT_FALSE(parts.hides(label)) << file;
  }
}

TEST(Hud, MovesOffNeedlesAlongTheTop) {
  world::Plan plan = hall();
  plan.tiles[{15, 1}] = plan.tiles[{16, 1}] = Tile::needles_down;
  Stage stage(plan);
  const Canvas with_hud = stage.picture();
  stage.view.set_hud_shown(false);
  EXPECT_TRUE(test::difference(with_hud, stage.picture(), {604, 44, 72, 32}).empty());
  EXPECT_GT(pixels_like(with_hud, dial, 130, 0x2b3a78), pixels_like(stage.picture(), dial, 130, 0x2b3a78) + 100);
}

TEST(Dial, ItsCordGoesRoundInTheCooldownAndItDimsWithNoThread) {
  world::Plan plan = hall();
  plan.turns = 2;
  Stage stage(plan);
  const Vec2 east = dial + Vec2{31, 0};
  const Vec2 west = dial - Vec2{31, 0};
  const auto cord_at = [&](Vec2 place) { return pixels_like(stage.picture(), place, 4, cord_orange) > 8; };
  const int bright = test::grey(stage.picture().at(652, 31));
  stage.play({Key::turn}, physics::turn_cooldown / 2);
  EXPECT_TRUE(cord_at(east) && !cord_at(west));
  stage.play({}, physics::turn_cooldown / 2 - 2);
  EXPECT_TRUE(cord_at(east) && cord_at(west));
  stage.play({}, 200);
  EXPECT_FALSE(cord_at(east));
  stage.play({Key::turn}, 200);
  EXPECT_LT(test::grey(stage.picture().at(652, 31)), bright * 2 / 3);
}

TEST(Moth, TheCordRoundAStilledOneRunsOutWithItsTime) {
  world::Plan plan = hall();
  plan.moths = {{.from = {16, 8}, .to = {16, 8}}};
  Stage stage(plan);
  stage.graphics.set_look({.flashes = false, .high_contrast = true});
  const auto cord_at = [&](double side) {
    return pixels_like(stage.picture(), centre_of(physics::Cell{16, 8}) + Vec2{side * 19, 0}, 3, cord_orange) > 6;
  };
  stage.play({Key::turn}, 2);
  EXPECT_TRUE(cord_at(1) && cord_at(-1));
  stage.play({}, world::moth_stillness / 2);
  EXPECT_TRUE(cord_at(1) && !cord_at(-1));
}

TEST(ShutZipper, RingsWhatItLacksForAWhileWhateverTheLook) {
  world::Plan plan = hall();
  plan.tiles[{29, 16}] = Tile::air;
  plan.tiles[{4, 16}] = Tile::zipper;
  plan.tiles[{20, 8}] = Tile::button;
  plan.tiles[{10, 10}] = Tile::pad;
  for (const bool lively : {true, false}) {
    Stage stage(plan);
    stage.graphics.set_look({.shake = lively, .flashes = lively, .backdrop_motion = lively, .high_contrast = true});
    const auto rings = [&] {
      const Canvas picture = stage.picture();
      return std::ranges::count_if(stage.room.pickups(), [&](const world::Pickup& pickup) {
        return pixels_like(picture, centre_of(pickup.cell) - Vec2{0, 30}, 7, cord_orange) > 10;
      });
    };
    EXPECT_EQ(rings(), 0);
    stage.play({Key::right}, 200);
    EXPECT_EQ(rings(), 2);
    stage.play({}, 600);
    EXPECT_EQ(rings(), 0);
  }
}

TEST(EdgeMarkers, PointToAButtonOutOfViewUntilItIsTaken) {
  world::Plan plan = hall(90, 18);
  plan.tiles[{60, 8}] = Tile::button;
  plan.tiles[{87, 16}] = Tile::air;
  plan.tiles[{8, 16}] = Tile::zipper;
  Stage stage(plan);
  stage.graphics.set_look({.high_contrast = true});
  constexpr Vec2 right_edge{1246, 375};
  EXPECT_GT(pixels_like(stage.picture(), right_edge, 60, 0xffbe2e), 50);
  stage.state.pickups[0] = world::PickupState::taken;
  EXPECT_EQ(pixels_like(stage.picture(), right_edge, 60, 0xffbe2e), 0);
  EXPECT_EQ(wants_in(stage.room, stage.state).at(0).tile, Tile::zipper);
}

TEST(Reactions, FourQuickTurnsMakeTheRunnerDizzyAndAPopUpStartlesIt) {
  const auto after_turns = [](std::initializer_list<double> gaps) {
    Reactions reactions;
    world::State before;
    for (const double gap : gaps) {
      before.runner.since_turn = physics::to_ticks(gap);
      reactions.on_tick(before, {world::Event::turn});
    }
    return reactions;
  };
  EXPECT_FALSE(after_turns({9, 0.3, 0.3}).pose(Act::idling));
  EXPECT_FALSE(after_turns({9, 0.3, 1, 0.3}).pose(Act::idling));
  Reactions reactions = after_turns({9, 0.3, 0.3, 0.3});
  EXPECT_TRUE(reactions.pose(Act::idling));
  EXPECT_FALSE(reactions.pose(Act::running));
  reactions.on_tick({}, {world::Event::popup});
  EXPECT_EQ(reactions.pose(Act::running), pose_of(Act::startled));
  for (int tick = 0; tick < physics::to_ticks(3); ++tick) reactions.on_tick({}, {});
  EXPECT_FALSE(reactions.pose(Act::idling));
}

}  // namespace signals
}  // namespace

}  // namespace qs::render
