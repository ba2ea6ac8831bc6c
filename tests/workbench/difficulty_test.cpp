#include <gtest/gtest.h>

#include "workbench/editing.hpp"

namespace qs::workbench {
namespace {

TEST_F(Editing, TheDifficultyArrivesAndGoesWithTheRoomThatItWasOf) {
  open({save("#.@..E#")});
  game->tap(SDL_SCANCODE_F8);
  ASSERT_TRUE(test::eventually([&] {
    game->wait(10);
    return status().difficulty.has_value();
  }));
  EXPECT_EQ(status().difficulty.value().level, 1);
  EXPECT_EQ(status().difficulty.value().clear_rate, 1);
  game->app().draw();
  save("#.@^.E#");
  game->wait(half_a_second);
  EXPECT_FALSE(status().difficulty);
}

}  // namespace
}  // namespace qs::workbench
