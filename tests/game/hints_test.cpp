#include <gtest/gtest.h>

#include "quarterstitch/game/lookout.hpp"
#include "review/rooms.hpp"
#include "support/corridors.hpp"
#include "support/driven_game.hpp"
#include "support/patience.hpp"

namespace qs::game {
namespace {

using physics::to_ticks;
using world::Key;

Session session_of(const world::Plan& plan) { return Session(std::make_shared<const world::Room>(plan)); }

bool shows_a_step(test::DrivenGame& game) {
  return test::eventually([&] {
    game.wait(10);
    return game.screen() == "hint" && game.top().is_live();
  });
}

TEST(Hint, HoldsTheRunCountsAsAnAssistAndEndsWithAMoveThatCounts) {
  test::DrivenGame game({session_of(test::pit(3))});
  game.hold(SDL_SCANCODE_RIGHT, 100);
  game.wait(500);
  game.tap(SDL_SCANCODE_H);
  const world::State asked = game.state();
  ASSERT_TRUE(shows_a_step(game));
  for (int second = 0; second < 8; ++second) {
    game.wait(1000);
    game.app().draw();
  }
  EXPECT_EQ(game.state(), asked);
  EXPECT_EQ(game.clears(), 0);
  EXPECT_TRUE(game.session().is_assisted());
  game.hold(SDL_SCANCODE_SPACE, 100);
  EXPECT_EQ(game.screen(), "play");
  EXPECT_LT(game.state().runner.position.y, asked.runner.position.y);
}

TEST(Hint, IsInThePauseMenuAndNotInASpeedrun) {
  const test::TempFolder levels;
  test::write_corridors(levels);
  test::DrivenGame game(test::Launch{.levels = levels.path()});
  game.go(start_campaign(game.context(), 1));
  game.tap(SDL_SCANCODE_ESCAPE);
  game.choose("Hint");
  EXPECT_TRUE(shows_a_step(game));
  game.go(unwind());
  game.go(start_speedrun(game.context(), {0}, 0));
  game.tap(SDL_SCANCODE_H);
  EXPECT_EQ(game.sight(), "timed play");
}

TEST(Hint, ThatFindsNoWayIsNoAssist) {
  test::DrivenGame game({session_of(test::impassable())});
  game.tap(SDL_SCANCODE_H);
  ASSERT_TRUE(test::eventually([&] {
    game.wait(10);
    return game.top().is_still();
  }));
  game.app().draw();
  EXPECT_FALSE(game.session().is_assisted());
}

class InADeadEnd : public testing::Test {
 protected:
  void fall(bool has_flower) {
    session.emplace(session_of(test::one_way_drop(has_flower)));
    lookout.follow(*session);
    test::hold(*session, {Key::right}, to_ticks(0.3));
    test::hold(*session, {}, to_ticks(0.9));
    test::hold(*session, {Key::left}, to_ticks(1));
    ASSERT_TRUE(test::eventually([&] { return after({}, 1).has_value(); }));
  }

  std::optional<review::Remedy> after(world::Keys keys, int ticks) {
    test::hold(*session, keys, ticks);
    lookout.follow(*session);
    return lookout.remedy();
  }

  std::optional<Session> session;
  jobs::Workers workers{1, jobs::Rank::equal};
  Lookout lookout{workers};
};

TEST_F(InADeadEnd, TheGameOffersARetryUntilThereIsOne) {
  fall(false);
  EXPECT_EQ(lookout.remedy(), review::Remedy::retry);
  EXPECT_FALSE(session->is_assisted());
  EXPECT_EQ(after({Key::retry}, 1), std::nullopt);
}

TEST_F(InADeadEnd, BehindAFlowerItOffersARestartEvenAfterARetry) {
  fall(true);
  after({Key::retry}, 1);
  EXPECT_EQ(after({}, to_ticks(1)), review::Remedy::restart);
  EXPECT_EQ(after({Key::retry}, restart_hold), std::nullopt);
}

TEST_F(InADeadEnd, RewindingTakesTheOfferBack) {
  fall(false);
  session->rewind();
  EXPECT_EQ(after({}, 2), std::nullopt);
}

}  // namespace
}  // namespace qs::game
