#include <gtest/gtest.h>

#include "support/driven_game.hpp"

namespace qs::test {
namespace {

/// A pad that SDL cannot tell from a real one, plugged in for as long as this lives.
class VirtualPad {
 public:
  VirtualPad()
      : index_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_MAX, 0)),
        joystick_(render::checked(SDL_JoystickOpen(index_), "plug in a virtual pad")) {
    set(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);  // A trigger rests at one end of its travel.
    set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  }
  ~VirtualPad() { SDL_JoystickDetachVirtual(index_); }

  void set(SDL_GameControllerAxis axis, Sint16 value) { SDL_JoystickSetVirtualAxis(joystick_.get(), axis, value); }

  void tap(SDL_GameControllerButton button, DrivenGame& game) {
    for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(joystick_.get(), button, state);
      game.wait(50);
    }
  }

 private:
  int index_;
  render::Handle<SDL_Joystick, SDL_JoystickClose> joystick_;
};

game::Session nook() { return session_in({"########", "#.....o#", "#E..@..#", "########"}); }

TEST(Gamepad, ClearsARoomThoughUnpluggedHalfWay) {
  DrivenGame game({nook(), nook()});
  game.wait(100);
  {
    VirtualPad pad;
    game.wait(100);
    pad.set(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    game.wait(1000);
    EXPECT_EQ(game.state().held, world::Keys{world::Key::right});
  }
  game.wait(100);
  EXPECT_EQ(game.screen(), "pause");

  VirtualPad pad;
  game.wait(100);
  pad.tap(SDL_CONTROLLER_BUTTON_START, game);
  game.wait(100);
  EXPECT_TRUE(game.state().held.empty());
  pad.tap(SDL_CONTROLLER_BUTTON_A, game);
  game.wait(1000);
  EXPECT_EQ(game.state().haul.buttons, 1);
  pad.tap(SDL_CONTROLLER_BUTTON_X, game);
  game.wait(2000);
  EXPECT_EQ(game.screen(), "cleared");
  EXPECT_EQ(game.state().turns, 1);

  pad.tap(SDL_CONTROLLER_BUTTON_A, game);
  EXPECT_EQ(game.run().room_number(), 2);
  EXPECT_TRUE(game.session().recording().empty());
}

TEST(Gamepad, AWornStickDoesNothingAndStartPauses) {
  DrivenGame game({nook()});
  VirtualPad pad;
  game.wait(100);
  pad.set(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX / 5);
  game.wait(500);
  pad.tap(SDL_CONTROLLER_BUTTON_START, game);
  EXPECT_EQ(game.screen(), "pause");
  pad.tap(SDL_CONTROLLER_BUTTON_B, game);
  EXPECT_EQ(game.screen(), "play");
  EXPECT_TRUE(game.session().recording().empty());
}

}  // namespace
}  // namespace qs::test
