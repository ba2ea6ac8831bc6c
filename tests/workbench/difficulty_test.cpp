#include <gtest/gtest.h>

#include "workbench/editing.hpp"

namespace qs::workbench {
namespace {

TEST_F(Editing, TheDifficultyArrivesAndGoesWithTheRoomThatItWasOf) {
  open({save("#.@..E#")});
  game->tap(SDL_SCANCODE_F8);
  ASSERT_TRUE(test::eventually([&] {
    game->wait(10);
    return !status().difficulty.empty();
  }));
  EXPECT_EQ(status().difficulty, "difficulty 1.0: 100% of attempts clear");
  game->app().draw();
  save("#.@^.E#");
  game->wait(half_a_second);
  EXPECT_EQ(status().difficulty, "");
}

}  // namespace
}  // namespace qs::workbench
