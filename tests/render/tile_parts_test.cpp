#include <gtest/gtest.h>

#include "render/stage.hpp"
#include "support/gravities.hpp"
#include "world/rotation.hpp"

namespace qs::render {
namespace {

using physics::Cell;
using test::Stage;
using world::Key;
using world::Tile;

constexpr int width = 640;  // Half scale, to be quick.
constexpr int height = 360;
constexpr int settling_ticks = 130;  // Longer than any transition.
constexpr Cell spot{8, 14};          // On the floor of the upright room.
constexpr Cell start{2, 14};

/// How many pixels differ plainly in greyscale.
int changed(const Canvas& a, const Canvas& b, PixelRect area) {
  int count = 0;
  for_each_pixel(
      area, [&](int x, int y) { count += std::abs(test::grey(a.at(x, y)) - test::grey(b.at(x, y))) > 24 ? 1 : 0; });
  return count;
}

/// A square hall, described upright and then turned until gravity is the test's.
class TurnedHall : public test::UnderEachGravity {
 public:
  static constexpr int side = 16;

  static world::Plan with(std::initializer_list<std::pair<Cell, Tile>> tiles) {
    world::Plan plan = test::hall(side, side);
    for (const auto& [cell, tile] : tiles) plan.tiles[cell] = tile;
    while (plan.gravity != gravity()) plan = rotated(plan);
    return plan;
  }

  static Cell turned(Cell cell) {
    for (int turn = 0; turn < physics::direction_index(gravity()); ++turn) cell = world::rotated(cell, side);
    return cell;
  }

  static PixelRect pixels_of(const Stage& stage, const Box& box) {
    return pixels_covering({box.min - stage.view.origin(), box.max - stage.view.origin()}, stage.graphics.scale());
  }

  static PixelRect pixels_of(const Stage& stage, Cell cell) { return pixels_of(stage, box_of(turned(cell))); }

  /// Each picture must differ from every other in a cell, without the help of colour.
  static void expect_distinct(const Stage& stage, Cell cell, const std::vector<Canvas>& pictures) {
    for (std::size_t first = 0; first < pictures.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        EXPECT_GE(changed(pictures[first], pictures[second], pixels_of(stage, cell)), 6) << first << " and " << second;
      }
    }
  }

  static Canvas bare() { return Stage(with({}), width, height).picture(); }
};

QS_SUITE_UNDER_EACH_GRAVITY(DrawnTiles, TurnedHall);

TEST_P(DrawnTiles, NoTwoKindsLookAlike) {
  std::vector<Canvas> pictures{bare()};
  for (const Tile tile : {Tile::flower, Tile::side_seam, Tile::upright_seam, Tile::patch, Tile::pincushion,
                          Tile::weight, Tile::pad, Tile::gate, Tile::spool, Tile::button}) {
    pictures.push_back(Stage(with({{spot, tile}, {{5, 14}, Tile::pad}}), width, height).picture());
  }
  expect_distinct(Stage(with({}), width, height), spot, pictures);
}

TEST_P(DrawnTiles, AFlowerIsABudThenAwakeThenAsleepAndStandsOnItsFloor) {
  Stage stage(with({{spot, Tile::flower}}), width, height);
  const Canvas bud = stage.picture();
  stage.state.bank.brought[0] = 0;
  const Canvas asleep = stage.picture();
  stage.state.bank.flower = 0;
  const Canvas awake = stage.picture();
  expect_distinct(stage, spot, {bud, asleep, awake});
  EXPECT_GT(changed(bud, awake, pixels_of(stage, Cell{8, 13})), 20);
  EXPECT_EQ(changed(bud, awake, pixels_of(stage, Cell{8, 15})), 0);
}

TEST_P(DrawnTiles, SeamsFadeBetweenSolidAndGhostOnATurn) {
  constexpr Cell other{11, 8};
  Stage stage(with({{spot, Tile::upright_seam}, {other, Tile::side_seam}}), width, height);
  const Canvas first = stage.picture();
  stage.play({Key::turn}, 10);
  const Canvas midway = stage.picture();
  stage.play({}, 20);
  for (const Cell cell : {spot, other}) expect_distinct(stage, cell, {first, midway, stage.picture()});
}

TEST_P(DrawnTiles, ASeamThatHoldsTheRunnerIsAGhostAllOver) {
  constexpr Cell far_end{11, 14};
  Stage stage(with({{spot, Tile::upright_seam},
                    {{9, 14}, Tile::upright_seam},
                    {{10, 14}, Tile::upright_seam},
                    {far_end, Tile::upright_seam}}),
              width, height);
  const Canvas solid = stage.picture();
  expect_distinct(stage, far_end, {solid, stage.picture_at(centre_of(turned(spot))), bare()});
}

TEST_P(DrawnTiles, JoinedTilesHaveNoEdgeBetweenThem) {
  for (const Tile tile : {Tile::upright_seam, Tile::gate}) {
    Stage stage(with({{{7, 7}, tile}, {{8, 7}, tile}, {{7, 8}, tile}, {{8, 8}, tile}, {spot, Tile::pad}}), width,
                height);
    const Canvas picture = stage.picture();
    const PixelRect meeting = pixels_of(stage, physics::square(box_of(Cell{8, 8}).min, 10));
    const Canvas even(picture.area(), 1, picture.at(meeting.x, meeting.y));
    if (tile != Tile::gate) {
      EXPECT_EQ(changed(picture, even, meeting), 0);  // A gate is checked cloth, so it is never even.
    }
    EXPECT_EQ(changed(picture, bare(), meeting), meeting.width * meeting.height);
  }
}

TEST_P(DrawnTiles, APatchShiversFallsAlongGravityAndLeavesATrace) {
  constexpr Cell patch{8, 6};
  Stage stage(with({{patch, Tile::patch}}), width, height);
  const Canvas whole = stage.picture();
  stage.state.patches[0].light();
  stage.play({}, 4);
  const Canvas one_way = stage.picture();
  stage.play({}, 8);
  const Canvas other_way = stage.picture();
  stage.play({}, physics::to_ticks(world::default_fray_delay) + 35);
  const Canvas falling = stage.picture();
  stage.play({}, settling_ticks);
  const Canvas gone = stage.picture();
  expect_distinct(stage, patch, {whole, one_way, other_way, gone});
  EXPECT_GT(changed(gone, bare(), pixels_of(stage, patch)), 0);
  EXPECT_GT(changed(falling, gone, pixels_of(stage, Cell{8, 7})), 20);
  EXPECT_EQ(changed(falling, gone, pixels_of(stage, Cell{8, 5})), 0);
}

TEST_P(DrawnTiles, ABodyFillsItsBoxAndIsDrawnBetweenTicks) {
  for (const Tile tile : {Tile::pincushion, Tile::weight}) {
    Stage stage(with({{{8, 6}, tile}}), width, height);
    const Vec2 midway = stage.state.bodies[0].position + gravity() * 60;
    stage.state.bodies[0].position += gravity() * 120;
    const Canvas picture = stage.picture(0.5);
    const PixelRect box = pixels_of(stage, physics::body_box(midway));
    EXPECT_EQ(intersection(test::difference(picture, bare(), box.grown(8)), box), box);
    EXPECT_EQ(changed(picture, bare(), pixels_of(stage, Cell{8, 6})), 0);
  }
}

TEST_P(DrawnTiles, AWeightPressesAPadWhichOpensTheGateAndIsCounted) {
  constexpr Cell gate{11, 8};
  Stage stage(with({{spot, Tile::pad}, {{8, 11}, Tile::weight}, {gate, Tile::gate}}), width, height);
  const Canvas shut = stage.picture();
  for (int tick = 0; tick < 200 && stage.state.haul.pads == 0; ++tick) stage.play({}, 1);
  stage.play({}, 18);
  const Canvas opening = stage.picture();
  stage.play({}, settling_ticks);
  stage.state.bodies[0].gone = true;
  stage.state.clock = 0;
  const Canvas open = stage.picture();
  expect_distinct(stage, gate, {shut, opening, open});
  expect_distinct(stage, spot, {shut, open, bare()});
  EXPECT_GT(changed(shut, open, {width / 2 + 20, 0, width / 2 - 20, 24}), 6);
}

TEST_P(DrawnTiles, ATakenSpoolVanishesAndTheThreadLeftIsShown) {
  world::Plan plan = with({{start, Tile::spool}, {{2, 10}, Tile::start}});
  plan.turns = 0;
  Stage stage(plan, width, height);
  const Canvas waiting = stage.picture();
  stage.play({}, 2 * settling_ticks);
  ASSERT_EQ(stage.state.turns_left, 1);
  const Canvas taken = stage.picture_at(centre_of(turned(spot)));
  expect_distinct(stage, start, {waiting, taken});
  EXPECT_GT(changed(waiting, taken, {0, 0, width / 2 - 20, 24}), 6);
}

TEST_P(DrawnTiles, AirTurnsAreShownOverTheRunnersHead) {
  for (const int allowed : {2, 9}) {
    world::Plan plan = with({});
    plan.air_turns = allowed;
    Stage stage(plan, width, height);
    std::vector<Canvas> pictures{bare(), stage.picture()};
    for (const int left : {1, 0}) {
      stage.state.air_turns_left = left;
      pictures.push_back(stage.picture());
    }
    expect_distinct(stage, {2, 13}, pictures);
  }
}

TEST(DrawnSeams, LookTheSameAnywhereInTheLargestRoom) {
  world::Plan plan = test::hall(world::max_room_side, world::max_room_side);
  for_each_cell(world::box_of({1, 1, 254, 250}), [&](Cell cell) { plan.tiles[cell] = Tile::upright_seam; });
  Stage stage(plan, width, height);
  const Canvas corner = stage.picture_at({-500, -500});
  const Canvas far_corner = stage.picture_at({20000, -500});
  EXPECT_EQ(changed(corner, far_corner, {100, 100, 400, 200}), 0);
}

}  // namespace
}  // namespace qs::render
