#include "quarterstitch/input/controls.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include "quarterstitch/input/prompts.hpp"
#include "support/sdl_events.hpp"
#include "support/system.hpp"

namespace qs::input {
namespace {

using test::key_down;
using test::key_up;

SDL_Event pad_press(SDL_GameControllerButton button, SDL_JoystickID pad = 0) {
  SDL_Event event{};
  event.type = SDL_CONTROLLERBUTTONDOWN;
  event.cbutton.which = pad;
  event.cbutton.button = button;
  return event;
}

SDL_Event pad_removed(SDL_JoystickID pad) {
  SDL_Event event{};
  event.type = SDL_CONTROLLERDEVICEREMOVED;
  event.cdevice.which = pad;
  return event;
}

Change move(Controls& controls, SDL_GameControllerAxis axis, double position) {
  SDL_Event event{};
  event.type = SDL_CONTROLLERAXISMOTION;
  event.caxis.axis = axis;
  event.caxis.value = static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX);
  return controls.handle(event);
}

Actions held_with_stick_at(Controls& controls, double x, double y) {
  move(controls, SDL_CONTROLLER_AXIS_LEFTX, x);
  move(controls, SDL_CONTROLLER_AXIS_LEFTY, y);
  return controls.held();
}

TEST(Keyboard, HasTheDocumentedKeys) {
  const std::vector<std::pair<Action, std::vector<SDL_Scancode>>> documented{
      {Action::left, {SDL_SCANCODE_LEFT, SDL_SCANCODE_A}},
      {Action::right, {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}},
      {Action::up, {SDL_SCANCODE_UP, SDL_SCANCODE_W}},
      {Action::down, {SDL_SCANCODE_DOWN, SDL_SCANCODE_S}},
      {Action::jump, {SDL_SCANCODE_SPACE, SDL_SCANCODE_Z}},
      {Action::turn, {SDL_SCANCODE_X}},
      {Action::retry, {SDL_SCANCODE_R}},
      {Action::pause, {SDL_SCANCODE_ESCAPE}},
      {Action::fullscreen, {SDL_SCANCODE_F11}}};
  for (const auto& [action, keys] : documented) {
    for (const SDL_Scancode key : keys) EXPECT_TRUE(Controls().handle(key_down(key)).pressed.has(action)) << key;
  }
  EXPECT_EQ(Controls().handle(test::left_click()).pressed, Actions{Action::turn});
}

TEST(Keyboard, ShiftTurnsExceptOnWindows) {
  for (const SDL_Scancode key : {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT})
    EXPECT_EQ(Controls().handle(key_down(key)).pressed, test::on_windows ? Actions{} : Actions{Action::turn});
}

TEST(Keyboard, GoesByPlaceAndNotByLetter) {
  SDL_Event azerty_q = key_down(SDL_SCANCODE_A);
  azerty_q.key.keysym.sym = SDLK_q;
  EXPECT_EQ(Controls().handle(azerty_q).pressed, Actions{Action::left});
}

TEST(Keyboard, AnActionIsHeldUntilItsLastKeyIsLetGo) {
  Controls controls;
  controls.handle(key_down(SDL_SCANCODE_RIGHT));
  controls.handle(key_down(SDL_SCANCODE_D));
  EXPECT_TRUE(controls.handle(key_up(SDL_SCANCODE_RIGHT)).empty());
  EXPECT_EQ(controls.handle(key_up(SDL_SCANCODE_D)).released, Actions{Action::right});
}

TEST(Keyboard, ASecondKeyForAHeldActionPressesItAfresh) {
  Controls controls;
  controls.handle(key_down(SDL_SCANCODE_X));
  const Change change = controls.handle(test::left_click());
  EXPECT_EQ(change.released, Actions{Action::turn});
  EXPECT_EQ(change.pressed, Actions{Action::turn});
}

TEST(Keyboard, RepeatsAreNotPresses) {
  SDL_Event repeat = key_down(SDL_SCANCODE_X);
  repeat.key.repeat = 1;
  EXPECT_TRUE(Controls().handle(repeat).empty());
}

TEST(Controls, LosingFocusReleasesEverything) {
  Controls controls;
  controls.handle(key_down(SDL_SCANCODE_LEFT));
  controls.handle(pad_press(SDL_CONTROLLER_BUTTON_Y));
  const Change change = controls.handle(test::window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  EXPECT_TRUE(change.interrupted);
  EXPECT_EQ(change.released, (Actions{Action::left, Action::retry}));
  EXPECT_TRUE(controls.held().empty());
}

TEST(Controls, FollowTheTableThatTheyAreGiven) {
  Controls controls({{Action::jump, {Control::Kind::key, SDL_SCANCODE_J}}});
  EXPECT_TRUE(controls.handle(key_down(SDL_SCANCODE_SPACE)).empty());
  EXPECT_EQ(controls.handle(key_down(SDL_SCANCODE_J)).pressed, Actions{Action::jump});
}

TEST(Pad, UnpluggingReleasesOnlyWhatThatPadHeld) {
  Controls controls;
  controls.handle(pad_press(SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1));
  controls.handle(pad_press(SDL_CONTROLLER_BUTTON_DPAD_UP, 2));
  EXPECT_EQ(controls.handle(pad_removed(1)).released, Actions{Action::left});
  EXPECT_EQ(controls.held(), Actions{Action::up});
}

TEST(Pad, TheDeadZoneIsWiderGoingOutThanComingBack) {
  Controls controls;
  EXPECT_EQ(held_with_stick_at(controls, 0.3, -0.3), Actions{});
  EXPECT_EQ(held_with_stick_at(controls, 0.4, 0), Actions{Action::right});
  EXPECT_EQ(held_with_stick_at(controls, 0.3, 0), Actions{Action::right});
  EXPECT_EQ(held_with_stick_at(controls, -0.3, 0), Actions{});
  EXPECT_EQ(held_with_stick_at(controls, -1, 0), Actions{Action::left});
}

TEST(Pad, UpAndDownCountOnlyWhenTheStickIsMoreUprightThanLevel) {
  Controls controls;
  EXPECT_EQ(held_with_stick_at(controls, 0.8, -0.6), Actions{Action::right});
  EXPECT_EQ(held_with_stick_at(controls, 0.6, -0.8), (Actions{Action::right, Action::up}));
  EXPECT_EQ(held_with_stick_at(controls, 0.72, -0.68), (Actions{Action::right, Action::up}));
  EXPECT_EQ(held_with_stick_at(controls, 0.9, -0.4), Actions{Action::right});
}

TEST(Pad, OnePullOfTheTriggerIsOneTurn) {
  Controls controls;
  EXPECT_EQ(move(controls, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.5).pressed, Actions{Action::turn});
  EXPECT_TRUE(move(controls, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1).empty());
}

class Prompts : public testing::Test {
 protected:
  void SetUp() override {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    ASSERT_EQ(SDL_Init(SDL_INIT_VIDEO), 0);  // The keyboard's layout comes with video.
  }
  void TearDown() override { SDL_Quit(); }

  Controls controls_;
};

TEST_F(Prompts, NameTheKeyboardAtFirst) {
  EXPECT_EQ(move_prompt(controls_), "Arrows");
  EXPECT_EQ(prompt_for(Action::jump, controls_), "Space");
  EXPECT_EQ(prompt_for(Action::turn, controls_), "X");
  EXPECT_EQ(prompt_for(Action::pause, controls_), "Esc");
}

TEST_F(Prompts, FollowTheDeviceLastPressed) {
  move(controls_, SDL_CONTROLLER_AXIS_LEFTX, 0.1);
  EXPECT_EQ(prompt_for(Action::jump, controls_), "Space");
  controls_.handle(pad_press(SDL_CONTROLLER_BUTTON_A));
  EXPECT_EQ(prompt_for(Action::jump, controls_), "A");
  EXPECT_EQ(move_prompt(controls_), "Stick");
  EXPECT_EQ(prompt_for(Action::fullscreen, controls_), "F11");
  controls_.handle(pad_removed(0));
  EXPECT_EQ(prompt_for(Action::jump, controls_), "Space");
}

TEST_F(Prompts, NameAButtonAsItsMakerDoes) {
  EXPECT_EQ(name_of({Control::Kind::pad_button, SDL_CONTROLLER_BUTTON_X}, SDL_CONTROLLER_TYPE_PS4), "Square");
  EXPECT_EQ(name_of({Control::Kind::axis_plus, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}, SDL_CONTROLLER_TYPE_XBOXONE), "RT");
  EXPECT_EQ(name_of({Control::Kind::pad_button, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, {}), "D-pad left");
}

}  // namespace
}  // namespace qs::input
