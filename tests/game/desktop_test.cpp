#include <SDL.h>
#include <gtest/gtest.h>

#include <thread>

#include "quarterstitch/game/loop.hpp"
#include "quarterstitch/input/prompts.hpp"
#include "support/driven_game.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {
namespace {

game::Session tall_room() {
  return session_in({"#######", "#....E#", "#.....#", "#.....#", "#.....#", "#.....#", "#@....#", "#######"});
}

/// In px, over the next second.
double height_of_jump(DrivenGame& game, double floor) {
  double top = floor;
  for (int frame = 0; frame < 100; ++frame) {
    game.wait(10);
    top = std::min(top, game.state().runner.position.y);
  }
  return floor - top;
}

class HeldJump : public testing::Test {
 protected:
  static constexpr double full_height = 590.0 * 590 / (2 * 1550);

  HeldJump() {
    game.send(key_down(SDL_SCANCODE_SPACE));
    game.wait(50);
  }

  DrivenGame game{{tall_room()}};
  double floor = begin(game.session().room()).runner.position.y;
};

TEST_F(HeldJump, OutlastsAPause) {
  game.tap(SDL_SCANCODE_ESCAPE);
  game.wait(300);
  game.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_NEAR(height_of_jump(game, floor), full_height, 0.1);
}

TEST_F(HeldJump, OutlastsASecondJumpKeyAndLettingGoOfTheFirst) {
  game.send(key_down(SDL_SCANCODE_Z));
  game.wait(20);
  game.send(key_up(SDL_SCANCODE_SPACE));
  EXPECT_NEAR(height_of_jump(game, floor), full_height, 0.1);
}

TEST_F(HeldJump, IsRenewedByASecondJumpKeyOnceItHasLanded) {
  game.wait(1000);
  game.send(key_down(SDL_SCANCODE_Z));
  EXPECT_NEAR(height_of_jump(game, floor), full_height, 0.1);
}

TEST(Loop, AKeyThatComesWhileVsyncBlocksShowsInTheVeryNextFrame) {
  DrivenGame game({tall_room()});
  int frames = 0;
  bool has_jumped = false;
  const auto present = [&] {
    has_jumped = !game.state().runner.grounded;
    std::this_thread::sleep_for(std::chrono::milliseconds{17});
    SDL_Event event =
        ++frames == 5 ? key_down(SDL_SCANCODE_SPACE) : SDL_Event{.type = frames == 6 ? SDL_QUIT : SDL_USEREVENT};
    if (frames == 6) {
      EXPECT_TRUE(has_jumped);
    }
    SDL_PushEvent(&event);
  };
  game::run_loop(game.app(), {[] { return 1000; }, present});
  EXPECT_GE(frames, 6);
}

TEST(Desktop, AltEnterIsFullscreenAndChoosesNothing) {
  DrivenGame game(Launch{});
  game.tap(SDL_SCANCODE_UP);  // To Quit.
  SDL_Event alt_enter = key_down(SDL_SCANCODE_RETURN);
  alt_enter.key.keysym.mod = KMOD_LALT;
  game.send(alt_enter);
  EXPECT_TRUE(game.app().is_running());
  EXPECT_TRUE(game.window().is_fullscreen());
}

TEST(Desktop, TheWindowOpensAtTheSizeThatItWasLeftAtAndNotAtFullscreens) {
  const TempFolder saves;
  {
    DrivenGame game(Launch{saves.path()});
    SDL_SetWindowSize(game.window().handle(), 700, 500);
    game.wait(10);
    game.tap(SDL_SCANCODE_F11);
    game.wait(1000);
    game.tap(SDL_SCANCODE_F11);
  }
  const DrivenGame game(Launch{saves.path()});
  EXPECT_EQ(std::pair(game.window().size().x, game.window().size().y), std::pair(700, 500));
}

TEST(Desktop, ThePointerHidesInPlayAndTheScreensaverWaitsOnlyWhileThatHasTheFocus) {
  DrivenGame game({tall_room()});
  const auto manners = [&] {
    game.wait(10);
    return std::pair(SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE, SDL_IsScreenSaverEnabled() == SDL_TRUE);
  };
  game.wait(10);
  game.send(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  EXPECT_EQ(manners(), std::pair(false, false));
  game.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(manners(), std::pair(true, true));
  game.send(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  game.tap(SDL_SCANCODE_ESCAPE);
  ASSERT_EQ(game.screen(), "play");
  EXPECT_EQ(manners(), std::pair(false, true));
}

TEST(Desktop, UnpluggingAPadPausesOnlyIfItIsInUse) {
  DrivenGame game({tall_room()});
  const SDL_Event unplugged{.type = SDL_CONTROLLERDEVICEREMOVED};
  game.send(unplugged);
  EXPECT_EQ(game.screen(), "play");
  game.tap(SDL_CONTROLLER_BUTTON_A);
  game.send(unplugged);
  EXPECT_EQ(game.screen(), "pause");
}

TEST(Desktop, ANintendoPadGoesByPositionAndIsNamedByItsLabels) {
  const DrivenGame game({tall_room()});
  EXPECT_EQ(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE), SDL_FALSE);
  std::string south_east_west_north;
  for (const int button :
       {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_Y}) {
    south_east_west_north +=
        input::name_of({input::Control::Kind::pad_button, button}, SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO);
  }
  EXPECT_EQ(south_east_west_north, "BAYX");
}

TEST(Desktop, AWindowThatShrinksAndAtOnceGrowsNeverShowsManyScreensOfCloth) {
  DrivenGame game({tall_room()});
  for (const SDL_Point size : {SDL_Point{320, 180}, SDL_Point{1920, 1080}}) {
    SDL_SetWindowSize(game.window().handle(), size.x, size.y);
    game.wait(10);
    game.context().graphics.begin_frame();
    EXPECT_LE(game.context().graphics.size().x, 1.5 * render::design_size.x);
  }
}

}  // namespace
}  // namespace qs::test
