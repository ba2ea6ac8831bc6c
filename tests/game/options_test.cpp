#include <gtest/gtest.h>

#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "support/driven_game.hpp"

namespace qs::game {
namespace {

using input::Action;

// How many presses of Down reach a row of the controls screen.
constexpr int jump_row = 6;
constexpr int reset_row = 14;

class Options : public testing::Test {
 protected:
  Options() { game.show(settings_screen(game.context(), to_title())); }

  Return to_title() {
    return [this](Time) { return title_screen(game.context()); };
  }

  const storage::Settings& settings() { return game.context().profile.settings(); }
  std::string prompt(Action action) { return input::prompt_for(action, game.context().controls); }

  template <class KeyOrButton>
  void tap(KeyOrButton control, int times = 1) {
    for (int time = 0; time < times; ++time) game.tap(control);
  }

  void await_a_key_for_jump() {
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_DOWN, jump_row);
    tap(SDL_SCANCODE_RETURN);
  }

  test::DrivenGame game{test::Launch{}};
};

TEST_F(Options, EachRowChangesItsOwnSettingAtOnce) {
  using storage::Settings;
  Settings expected;
  const auto next_row_sets = [&](auto Settings::*setting, const auto& value) {
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_LEFT);
    expected.*setting = value;
    EXPECT_EQ(settings(), expected);
  };
  const auto next_rows_flip = [&](std::initializer_list<bool Settings::*> switches) {
    for (const auto setting : switches) next_row_sets(setting, !(expected.*setting));
  };
  next_rows_flip({&Settings::fullscreen, &Settings::race_ghost});
  next_row_sets(&Settings::music_volume, expected.music_volume - 5);
  next_row_sets(&Settings::effects_volume, 95);
  next_rows_flip({&Settings::mute, &Settings::shake, &Settings::flashes, &Settings::backdrop_motion,
                  &Settings::high_contrast, &Settings::turn_cue});
  next_row_sets(&Settings::speed, 95);
  next_rows_flip({&Settings::no_unravelling});
  next_row_sets(&Settings::practice_feel, game.context().data.feel_names().back());
  EXPECT_TRUE(game.context().graphics.look().high_contrast);
}

TEST_F(Options, APageRestsAndIsLeftByKeyPadOrMouse) {
  for (const auto open : {settings_screen, controls_screen, credits_screen}) {
    game.show(open(game.context(), to_title()));
    EXPECT_TRUE(game.app().screen().is_still());
    tap(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(game.screen(), "title");
    game.show(open(game.context(), to_title()));
    tap(SDL_CONTROLLER_BUTTON_B);
    EXPECT_EQ(game.screen(), "title");
    game.show(open(game.context(), to_title()));
    game.click(centre_of(ui::back_button(game.context().graphics)));
    EXPECT_EQ(game.screen(), "title");
  }
}

TEST_F(Options, AKeyIsBoundSavedAndReset) {
  await_a_key_for_jump();
  tap(SDL_SCANCODE_J);
  EXPECT_EQ(prompt(Action::jump), "J");
  EXPECT_EQ(settings().bindings, (storage::BindingNames{{"jump", {"key:J", "pad:a"}}}));
  tap(SDL_SCANCODE_DOWN, reset_row - jump_row);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(prompt(Action::jump), "Space");
  EXPECT_TRUE(settings().bindings.empty());
}

TEST_F(Options, EscOrWaitingCancelsABinding) {
  await_a_key_for_jump();
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game.screen(), "controls");
  tap(SDL_SCANCODE_J);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(game.app().screen().takes_all_input());
  game.wait(6000);
  tap(SDL_SCANCODE_J);
  EXPECT_TRUE(settings().bindings.empty());
}

TEST_F(Options, APadAloneCanBindEvenItsBackButton) {
  tap(SDL_CONTROLLER_BUTTON_A);
  tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN, jump_row);
  tap(SDL_CONTROLLER_BUTTON_A);
  tap(SDL_CONTROLLER_BUTTON_B);
  EXPECT_EQ(game.screen(), "controls");
  EXPECT_EQ(prompt(Action::jump), "B");
  tap(SDL_CONTROLLER_BUTTON_B);
  EXPECT_EQ(game.screen(), "settings");
}

TEST_F(Options, NoBindingsInTheSettingsCanLockThePlayerOut) {
  storage::Settings hostile;
  hostile.bindings = {{"confirm", {}}, {"back", {"key:Return"}}, {"up", {"key:Down"}}, {"down", {"key:Q"}}};
  game.context().profile.set_settings(hostile);
  game.context().apply_settings();
  tap(SDL_SCANCODE_RETURN);
  tap(SDL_SCANCODE_DOWN, reset_row);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(settings().bindings.empty());
}

}  // namespace
}  // namespace qs::game
