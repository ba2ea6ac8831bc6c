#include <gtest/gtest.h>

#include "support/driven_game.hpp"

namespace qs::game {

namespace {
namespace rumbling {

/// A pad with motors, which counts how often they start.
struct MotoredPad {
  MotoredPad() {
    SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                .naxes = SDL_CONTROLLER_AXIS_MAX,
                                .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                .userdata = this};
    pad.Rumble = [](void* self, Uint16 heavy, Uint16 /*light*/) {
      static_cast<MotoredPad*>(self)->jolts += int{heavy > 0};
      return 0;
    };
    id = SDL_JoystickGetDeviceInstanceID(SDL_JoystickAttachVirtualEx(&pad));
  }

  void tap(test::DrivenGame& game, SDL_GameControllerButton button) const {
    for (const bool down : {true, false}) {
      SDL_Event event = test::pad_event(button, down);
      event.cbutton.which = id;
      game.send(event);
    }
    game.wait(600);
  }

  SDL_JoystickID id = -1;
  int jolts = 0;
};

TEST(Rumble, ShakesThePadInUseOnAnUnravelUnlessItIsSwitchedOff) {
  std::optional<MotoredPad> pad;  // SDL calls it as it closes.
  test::DrivenGame game({test::session_in({"#@..E#", "######"})});
  pad.emplace();
  game.wait(10);
  game.context().set(&storage::Settings::rumble, false);
  for (const int jolts : {0, 1}) {
    pad->tap(game, SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad->tap(game, SDL_CONTROLLER_BUTTON_Y);
    EXPECT_EQ(game.state().unravels, jolts + 1);
    EXPECT_EQ(pad->jolts, jolts);
    game.context().set(&storage::Settings::rumble, true);
  }
}

}  // namespace rumbling
}  // namespace

}  // namespace qs::game
