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

TEST_F(Editing, ASavePutsAwayAHintAboutTheRoomAsItWas) {
  open({save("#.@......E#")});
  game->tap(SDL_SCANCODE_H);
  ASSERT_TRUE(test::eventually([&] {
    game->wait(10);
    return game->top().is_live();
  }));
  save("#E..o.@.#");
  game->wait(10 * half_a_second);
  EXPECT_EQ(game->screen(), "play");
  EXPECT_EQ(room().button_count(), 1);
}

}  // namespace
}  // namespace qs::workbench
