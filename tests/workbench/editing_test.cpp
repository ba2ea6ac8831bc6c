#include "editing.hpp"

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::workbench {
namespace {

using world::Cell;

const std::string corridor = "#@.......E#";

TEST_F(Editing, ASaveShowsWithinHalfASecondAndTheRunnerStays) {
  open({save(corridor)});
  hold(SDL_SCANCODE_RIGHT, 300);
  game->wait(500);
  const physics::Vec2 place = game->state().runner.position;
  ASSERT_NE(runner_cell(), room().start());
  save("#@......oE#");
  game->wait(half_a_second);
  EXPECT_EQ(room().button_count(), 1);
  EXPECT_EQ(game->state().runner.position, place);
}

TEST_F(Editing, ARunnerThatWouldBeStuckOrHurtGoesToTheStart) {
  open({save(corridor)});
  for (const char* middle : {"#@E.#.....#", "#@..^....E#", "#@..W....E#", "#@..%....E#", "#@E#"}) {
    save(corridor);
    game->wait(half_a_second);
    right_click({4, 1});
    ASSERT_EQ(runner_cell(), (Cell{4, 1}));
    save(middle);
    game->wait(half_a_second);
    EXPECT_EQ(runner_cell(), room().start()) << middle;
    EXPECT_EQ(game->state().unravels, 0) << middle;
  }
}

TEST_F(Editing, AFeelFileIsFollowedEvenOneThatIsMadeAfterItIsNamed) {
  open({save(corridor)});
  save(corridor, R"("feel": "my.feel.json",)");
  game->wait(half_a_second);
  EXPECT_EQ(status().errors.size(), 1U);
  for (const int speed : {400, 500}) {
    folder.write("my.feel.json", R"({"extends": "parabola", "run_speed": )" + std::to_string(speed) + "}");
    game->wait(half_a_second);
    EXPECT_EQ(room().plan().feel.in(physics::Medium::land).run_speed, speed);
    EXPECT_TRUE(status().errors.empty());
  }
}

TEST_F(Editing, ABrokenSaveKeepsTheLastGoodRoomRunningUntilItIsMended) {
  open({save(corridor)});
  save("#@..O....E#");
  game->wait(half_a_second);
  ASSERT_EQ(status().errors.size(), 1U);
  EXPECT_TRUE(has(game->warnings(), "a.json:3:6: error: unknown tile 'O'")) << game->warnings();
  hold(SDL_SCANCODE_RIGHT, 300);
  EXPECT_NE(runner_cell(), room().start());
  game->app().draw();

  save(corridor);
  game->wait(half_a_second);
  EXPECT_TRUE(status().errors.empty());
}

TEST_F(Editing, WithoutTheFocusTheRoomIsPausedInViewAndStillReloads) {
  open({save(corridor)});
  game->tap(SDL_SCANCODE_ESCAPE);
  game->send(test::window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  EXPECT_EQ(game->screen(), "away");
  verdict();
  game->draw_until_still();
  game->wait(half_a_second);
  EXPECT_FALSE(game->app().wants_frame());

  save("#@......oE#");
  game->wait(half_a_second);
  EXPECT_TRUE(game->app().wants_frame());
  EXPECT_EQ(room().button_count(), 1);
  EXPECT_EQ(game->state().clock, 0);

  hold(SDL_SCANCODE_RIGHT, 300);
  EXPECT_NE(runner_cell(), room().start());
}

TEST_F(Editing, ASaveShowsBehindThePauseMenuAndAfterAClear) {
  open({save(corridor)});
  game->tap(SDL_SCANCODE_ESCAPE);
  save("#@..o....E#");
  game->wait(half_a_second);
  EXPECT_EQ(room().button_count(), 1);
  EXPECT_EQ(game->screen(), "pause");

  game->tap(SDL_SCANCODE_ESCAPE);
  hold(SDL_SCANCODE_RIGHT, 2500);
  ASSERT_EQ(game->screen(), "cleared");
  save("#@..oo...E#");
  game->wait(half_a_second);
  EXPECT_EQ(room().button_count(), 2);
  EXPECT_EQ(game->screen(), "play");
  EXPECT_EQ(runner_cell(), room().start());
}

TEST_F(Editing, InAFolderEachRoomIsReadAgainWhenEnteredAndThenFollowed) {
  open({save(corridor), save(corridor, "", "b")});
  save("#@..o....E#", "", "b");
  game->tap(SDL_SCANCODE_PAGEDOWN);
  game->wait(10);
  EXPECT_EQ(room().button_count(), 1);
  save("#@..oo...E#", "", "b");
  game->wait(half_a_second);
  EXPECT_EQ(room().button_count(), 2);
  game->tap(SDL_SCANCODE_PAGEUP);
  EXPECT_EQ(room().plan().name, "a");
}

TEST_F(Editing, TheBadgeJudgesEachSaveAndMarksWhatWasMissed) {
  open({save(corridor)});
  EXPECT_TRUE(verdict().starts_with("beatable in ")) << verdict();
  save("#@.E.^.o.^#", R"("turns": 0,)");  // There is no room to jump the needles.
  game->wait(half_a_second);
  EXPECT_TRUE(has(verdict(), "[7, 1]")) << verdict();
  EXPECT_EQ(status().missed, (Cell{7, 1}));
  game->tap(SDL_SCANCODE_F5);
  EXPECT_FALSE(game->session().script());
}

TEST_F(Editing, TheSolversRouteIsWatchedAndThenTheRunnerIsBackWhereItWas) {
  open({save(corridor)});
  verdict();
  right_click({4, 1});
  game->tap(SDL_SCANCODE_F5);
  EXPECT_EQ(runner_cell(), room().start());
  game->wait(5000);
  EXPECT_EQ(game->clears(), 1);
  EXPECT_EQ(game->screen(), "play");
  EXPECT_EQ(runner_cell(), (Cell{4, 1}));
}

class Proving : public Editing {
 protected:
  void SetUp() override {
    open({save(corridor)});
    verdict();
  }

  /// Saves a proof with this key, and gives the tick on which it clears the room.
  world::Ticks time_of_proof(SDL_Scancode key) const {
    game->tap(key);
    const world::State end = replay(room(), formats::load_route(proof).value.value());
    EXPECT_EQ(end.phase, world::Phase::cleared);
    return end.clock;
  }

  /// Dawdles first, so that the solver's route is the faster.
  world::Ticks clear() const {
    hold(SDL_SCANCODE_UP, 3000);
    hold(SDL_SCANCODE_RIGHT, 2500);
    EXPECT_TRUE(game->session().is_cleared());
    return game->state().clock;
  }

  std::filesystem::path proof = folder.path() / "a.route";
};

TEST_F(Proving, OnesOwnClearIsPreferredAndTheProofThatWasThereIsKept) {
  folder.write("a.route", "# mine");
  const world::Ticks own = clear();
  EXPECT_EQ(time_of_proof(SDL_SCANCODE_F6), own);
  EXPECT_EQ(read_file(folder.path() / "a.route.bak").value, "# mine");
  EXPECT_LT(time_of_proof(SDL_SCANCODE_F7), own);
}

TEST_F(Proving, AClearAfterARightClickIsNoProof) {
  right_click({7, 1});
  clear();
  EXPECT_TRUE(has(status().notice.text, "no proof"));
  EXPECT_LT(time_of_proof(SDL_SCANCODE_F6), physics::to_ticks(3));
}

TEST_F(Proving, AClearOfAnEarlierVersionIsNoProof) {
  clear();
  save("#E.......@#");
  game->wait(half_a_second);
  verdict();
  EXPECT_LT(time_of_proof(SDL_SCANCODE_F6), physics::to_ticks(3));
}

TEST_F(Proving, NoneIsSavedForABrokenRoom) {
  save("#@..O....E#");
  game->wait(half_a_second);
  game->tap(SDL_SCANCODE_F6);
  EXPECT_FALSE(exists(proof));
}

TEST_F(Proving, AFailureToWriteIsShown) {
  create_directory(proof);
  game->tap(SDL_SCANCODE_F6);
  EXPECT_TRUE(has(status().notice.text, "a.route: error: cannot write")) << status().notice.text;
}

TEST_F(Editing, SteppingAdvancesOneTickAPressWithTheKeysHeld) {
  open({save(corridor)});
  game->tap(SDL_SCANCODE_F4);
  const world::Ticks before = game->state().clock;
  game->send(test::key_down(SDL_SCANCODE_RIGHT));
  for (int press = 0; press < 4; ++press) {
    game->tap(SDL_SCANCODE_F4);
    game->wait(100);
  }
  EXPECT_EQ(game->state().clock, before + 4);
  EXPECT_NEAR(game->state().runner.velocity.x, 4 * 1850 * 0.005, 1e-9);

  game->tap(SDL_SCANCODE_X);
  game->tap(SDL_SCANCODE_F4);
  EXPECT_EQ(game->state().turns, 1);
  game->app().draw();
  game->tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game->screen(), "play");
}

TEST_F(Editing, ARightClickOnClothOrNeedlesOrOutsideMovesNothing) {
  open({save("#@.E...^..#")});
  for (const Cell cell : {Cell{5, 0}, Cell{7, 1}, Cell{5, -1}}) {
    right_click(cell);
    EXPECT_EQ(runner_cell(), room().start());
  }
  EXPECT_TRUE(has(status().notice.text, "[5, -1]"));
}

}  // namespace
}  // namespace qs::workbench
