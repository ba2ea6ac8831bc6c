#include <gtest/gtest.h>

#include "support/corridors.hpp"
#include "support/driven_game.hpp"

namespace qs::game {
namespace {

/// Chapters of a and b, and of c, each with a thimble behind the start. The second wrong side needs all three.
class WrongSides : public testing::Test {
 protected:
  WrongSides() {
    for (const char* name : {"a.json", "b.json", "c.json"})
      levels.write(name, R"({"tiles": ["######", "#T@.E#", "######"]})");
    for (const char* name : {"under.json", "last.json"}) levels.write(name, test::corridor);
    levels.write("campaign.json", R"({"chapters": [
        {"title": "One", "rooms": ["a.json", "b.json"], "wrong_side": "under.json"},
        {"title": "Two", "rooms": ["c.json"], "wrong_side": "last.json", "opened_by": "campaign"}]})");
    launch();
  }

  void launch() {
    game.reset();
    game.emplace(test::Launch{saves.path(), levels.path()});
  }

  void take_thimble_in(int room) {
    game->go(start_campaign(game->context(), room));
    game->hold(SDL_SCANCODE_LEFT, 500);
    ASSERT_TRUE(game->state().has_thimble());
  }

  void clear_with_thimble(int room) {
    take_thimble_in(room);
    game->hold(SDL_SCANCODE_RIGHT, 2000);
  }

  /// It lies past its chapter's last room.
  void choose_first_wrong_side() {
    game->go(unwind(map_screen(game->context(), levels.path() / "b.json")));
    game->tap(SDL_SCANCODE_RIGHT);
    game->app().draw();
    game->tap(SDL_SCANCODE_RETURN);
  }

  Profile& profile() { return game->context().profile; }
  bool is_open(const char* name) { return profile().is_open(levels.path() / name); }

  test::TempFolder levels;
  test::TempFolder saves;
  std::optional<test::DrivenGame> game;
};

TEST_F(WrongSides, AThimbleIsKeptOnlyByClearingWithItAndThenForGood) {
  take_thimble_in(0);
  game->tap(SDL_SCANCODE_R);
  game->hold(SDL_SCANCODE_RIGHT, 2000);
  ASSERT_EQ(game->clears(), 1);
  EXPECT_EQ(profile().thimbles(), (ThimbleCount{0, 3}));

  clear_with_thimble(0);
  game->go(start_campaign(game->context(), 0));
  game->hold(SDL_SCANCODE_RIGHT, 2000);
  launch();
  EXPECT_EQ(profile().thimbles(), (ThimbleCount{1, 3}));
}

TEST_F(WrongSides, OpenToTheirChaptersThimblesAndTheLastToThemAll) {
  clear_with_thimble(2);
  clear_with_thimble(0);
  EXPECT_FALSE(is_open("under.json"));
  EXPECT_FALSE(is_open("last.json"));
  clear_with_thimble(1);
  EXPECT_TRUE(is_open("under.json"));
  EXPECT_TRUE(is_open("last.json"));
  EXPECT_EQ(game->run().last_clear().value().wrong_sides.size(), 2U);
}

TEST_F(WrongSides, AreReachedFromTheMapOnlyOnceOpenAndEarnStars) {
  clear_with_thimble(0);
  choose_first_wrong_side();
  EXPECT_EQ(game->screen(), "map");

  clear_with_thimble(1);
  const int stars = profile().stars();
  choose_first_wrong_side();
  ASSERT_EQ(game->screen(), "play");
  EXPECT_EQ(game->run().file().filename(), "under.json");
  game->hold(SDL_SCANCODE_RIGHT, 2000);
  EXPECT_EQ(profile().wrong_sides_cleared(), 1);
  EXPECT_EQ(profile().stars(), stars + 3);
  EXPECT_EQ(profile().next_room(), 2U) << "the main path goes on where it was";
}

}  // namespace
}  // namespace qs::game
