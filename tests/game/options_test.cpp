#include <gtest/gtest.h>

#include <map>
#include <set>

#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "support/driven_game.hpp"

namespace qs::game {
namespace {

using input::Action;

class Options : public testing::Test {
 protected:
  Options() { game.show(settings_screen(game.context())); }

  const storage::Settings& settings() { return game.context().profile.settings(); }
  std::string prompt(Action action) { return input::prompt_for(action, game.context().controls); }

  template <class KeyOrButton>
  void tap(KeyOrButton control) {
    game.tap(control);
  }

  void await_a_key_for_jump() {
    game.choose("Controls");
    game.choose("Jump");
  }

  test::DrivenGame game{test::Launch{}};
};

TEST_F(Options, EachRowChangesItsOwnSettingAtOnce) {
  using storage::Settings;
  Settings expected;
  std::set<std::string> tried{"Controls"};
  const auto left_sets = [&](const char* label, auto Settings::*setting, const auto& value) {
    game.focus_on(label);
    tap(SDL_SCANCODE_LEFT);
    expected.*setting = value;
    EXPECT_EQ(settings(), expected) << label;
    tried.insert(label);
  };
  const std::map<std::string, bool Settings::*> switches{{"Backdrop motion", &Settings::backdrop_motion},
                                                         {"Flashes", &Settings::flashes},
                                                         {"Fullscreen", &Settings::fullscreen},
                                                         {"High contrast", &Settings::high_contrast},
                                                         {"Mute", &Settings::mute},
                                                         {"No unravelling", &Settings::no_unravelling},
                                                         {"Queue early turns", &Settings::queue_turns},
                                                         {"Rumble", &Settings::rumble},
                                                         {"Race your ghost", &Settings::race_ghost},
                                                         {"Screen shake", &Settings::shake},
                                                         {"Turn cue", &Settings::turn_cue}};
  for (const auto& [label, setting] : switches) left_sets(label.c_str(), setting, !(expected.*setting));
  left_sets("Effects", &Settings::effects_volume, 95);
  left_sets("Game speed", &Settings::speed, 95);
  left_sets("Music", &Settings::music_volume, expected.music_volume - 5);
  left_sets("Practice feel", &Settings::practice_feel, game.context().data.feel_names().back());

  for (const ui::Item& item : game.top().menu()->widget().items()) {
    EXPECT_TRUE(item.kind == ui::Item::Kind::heading || tried.contains(item.label)) << item.label << " is untested";
  }
  EXPECT_TRUE(game.context().graphics.look().high_contrast);
}

TEST_F(Options, APageRestsAndIsLeftByKeyPadOrMouse) {
  for (const auto open : {settings_screen, controls_screen, credits_screen}) {
    game.go(unwind(open(game.context())));
    EXPECT_TRUE(game.top().is_still());
    tap(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(game.screen(), "title");
    game.go(unwind(open(game.context())));
    tap(SDL_CONTROLLER_BUTTON_B);
    EXPECT_EQ(game.screen(), "title");
    game.go(unwind(open(game.context())));
    game.click(centre_of(ui::back_button(game.context().graphics)));
    EXPECT_EQ(game.screen(), "title");
  }
}

TEST_F(Options, AKeyIsBoundSavedAndReset) {
  await_a_key_for_jump();
  tap(SDL_SCANCODE_J);
  EXPECT_EQ(prompt(Action::jump), "J");
  EXPECT_EQ(settings().bindings, (storage::BindingNames{{"jump", {"key:J", "pad:a"}}}));
  game.choose("Reset the keyboard and mouse");
  EXPECT_EQ(prompt(Action::jump), "Space");
  EXPECT_TRUE(settings().bindings.empty());
}

TEST_F(Options, EscOrWaitingCancelsABinding) {
  await_a_key_for_jump();
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game.screen(), "controls");
  tap(SDL_SCANCODE_J);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(game.top().takes_all_input());
  game.wait(6000);
  tap(SDL_SCANCODE_J);
  EXPECT_TRUE(settings().bindings.empty());
}

TEST_F(Options, APadAloneCanBindEvenItsBackButton) {
  game.focus_on("Controls", SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  tap(SDL_CONTROLLER_BUTTON_A);
  game.focus_on("Jump", SDL_CONTROLLER_BUTTON_DPAD_DOWN);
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
  game.choose("Controls");
  game.choose("Reset the keyboard and mouse");
  EXPECT_TRUE(settings().bindings.empty());
}

}  // namespace
}  // namespace qs::game
