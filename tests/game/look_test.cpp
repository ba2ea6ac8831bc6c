#include <gtest/gtest.h>

#include "render/stage.hpp"
#include "support/driven_game.hpp"
#include "support/patience.hpp"

namespace qs::game {

namespace {
namespace looking {

/// The zipper is at the far end from the start.
Session large_hall(int columns = 80, int rows = 30) {
  return Session(std::make_shared<const world::Room>(test::hall(columns, rows)));
}

/// Until the view of the whole is painted, in a window of the design size.
void await_picture(test::DrivenGame& game) {
  SDL_SetWindowSize(game.window().handle(), 1280, 720);
  game.wait(1);
  game.app().draw();
  ASSERT_TRUE(test::eventually([&] { return game.top().can_be_drawn(); }));
}

bool shows_ring_at(test::DrivenGame& game, physics::Vec2 centre) {
  constexpr paint::Pixel orange = 0xff9a3c;
  game.app().draw();
  const render::Canvas picture = test::picture_of(game.window().renderer());
  int count = 0;
  for_each_pixel(intersection(paint::pixels_covering(physics::square(centre, 44), 1), picture.area()),
                 [&](int x, int y) { count += int{test::contrast(picture.at(x, y), orange) < 45}; });
  return count > 60;
}

TEST(Look, ALargeRoomOpensOnTheWholeAndComesInByItselfWithItsClockWaiting) {
  test::DrivenGame game({large_hall()});
  ASSERT_EQ(game.screen(), "look");
  await_picture(game);
  // At 16 units a tile the room is as wide as the output, and 120 from its top.
  const physics::Vec2 zipper{77.5 * 16, 120 + 28.5 * 16};
  EXPECT_TRUE(shows_ring_at(game, zipper));
  game.wait(2000);
  game.app().draw();
  game.wait(1000);
  EXPECT_EQ(game.screen(), "play");
  EXPECT_TRUE(game.session().is_waiting());
  EXPECT_FALSE(shows_ring_at(game, zipper));
}

TEST(Look, AKeyCutsTheOpeningShortAndCountsAndASmallRoomHasNone) {
  {
    test::DrivenGame game({large_hall()});
    game.hold(SDL_SCANCODE_RIGHT, 100);
    EXPECT_EQ(game.state().clock, physics::to_ticks(0.1));
  }
  const test::DrivenGame game({large_hall(32, 18)});
  EXPECT_EQ(game.screen(), "play");
}

TEST(Look, TheHeldKeyStopsTimeIsNoAssistAndWithMotionOffCuts) {
  test::DrivenGame game({large_hall()});
  game.hold(SDL_SCANCODE_RIGHT, 100);
  for (const bool motion : {true, false}) {
    game.context().set(&storage::Settings::backdrop_motion, motion);
    game.send(test::key_down(SDL_SCANCODE_TAB));
    const world::State before = game.state();
    await_picture(game);
    game.wait(3000);
    EXPECT_EQ(game.state(), before);
    EXPECT_TRUE(game.top().is_still());
    game.send(test::key_up(SDL_SCANCODE_TAB));
    game.wait(20);
    EXPECT_EQ(game.screen(), motion ? "look" : "play");
    game.wait(300);
    EXPECT_EQ(game.screen(), "play");
  }
  EXPECT_FALSE(game.session().is_assisted());
}

TEST(Look, ThePauseMenuMovesAsideAndComesBackAtAnyKey) {
  test::DrivenGame game({large_hall(32, 18)});
  game.tap(SDL_SCANCODE_ESCAPE);
  game.choose("Look around");
  game.wait(5000);
  EXPECT_EQ(game.screen(), "look");
  game.tap(SDL_SCANCODE_Q);
  EXPECT_EQ(game.screen(), "pause");
}

TEST(Look, ShowsAllOfARoomThatIsTooTallForTheSmallestTiles) {
  test::DrivenGame game({large_hall(8, 240)});
  await_picture(game);
  EXPECT_TRUE(shows_ring_at(game, {640 + 1.5 * 3, 238.5 * 3}));  // The zipper's, at 3 units a tile.
}

}  // namespace looking
}  // namespace

}  // namespace qs::game
