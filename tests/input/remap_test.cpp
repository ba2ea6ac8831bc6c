#include "quarterstitch/input/remap.hpp"

#include <gtest/gtest.h>

#include <random>

#include "quarterstitch/input/binding_names.hpp"
#include "quarterstitch/input/controls.hpp"
#include "support/sdl_events.hpp"

namespace qs::input {
namespace {

using Outcome = Remapping::Outcome;
using ControlList = std::vector<Control>;

constexpr Control key(int place) { return {Control::Kind::key, place}; }
constexpr Control pad(int button) { return {Control::Kind::pad_button, button}; }

ControlList keys_for(const Bindings& bindings, Action action) {
  return controls_of(bindings, action, Device::keyboard);
}

void expect_alike(const Bindings& first, const Bindings& second) {
  for (const Action action : all_actions) {
    for (const Device device : all_devices) {
      ASSERT_EQ(controls_of(first, action, device), controls_of(second, action, device));
    }
  }
}

void expect_playable(const Bindings& bindings) {
  for (const Action action : all_actions) {
    for (const Device device : all_devices) ASSERT_FALSE(is_stranded(bindings, action, device));
  }
  for (const Binding& binding : bindings) {
    ASSERT_FALSE(is_reserved(binding.control, binding.action));
    ASSERT_FALSE(rival_for(bindings, binding.action, binding.control));
  }
}

/// Few enough to collide often.
ControlList likely_controls() {
  ControlList controls{key(SDL_SCANCODE_Q), key(SDL_SCANCODE_RETURN2), {Control::Kind::mouse_button, SDL_BUTTON_RIGHT}};
  for (const Binding& binding : default_bindings()) controls.push_back(binding.control);
  return controls;
}

TEST(Remap, TheUsualBindingsKeepTheRulesAndNeedNoSaving) {
  expect_playable(default_bindings());
  expect_alike(bindings_from({}), default_bindings());
  EXPECT_TRUE(names_of(default_bindings()).empty());
}

TEST(Remap, ANewKeyReplacesOrJoinsTheOldAndLeavesThePadAlone) {
  const Control q = key(SDL_SCANCODE_Q);
  const Bindings replaced = remap(default_bindings(), Action::retry, q, false).bindings;
  EXPECT_EQ(keys_for(replaced, Action::retry), ControlList{q});
  EXPECT_EQ(controls_of(replaced, Action::retry, Device::pad), ControlList{pad(SDL_CONTROLLER_BUTTON_Y)});
  EXPECT_EQ(keys_for(remap(default_bindings(), Action::retry, q, true).bindings, Action::retry),
            (ControlList{q, key(SDL_SCANCODE_R)}));
}

TEST(Remap, KeysAreStoredUnderTheSameNamesOnEverySystem) {
  const auto stored = decltype(names_of({})){{"retry", {"key:Left Alt", "key:Left GUI", "key:Left Shift", "pad:y"}}};
  const Bindings bindings = bindings_from(stored);
  EXPECT_EQ(keys_for(bindings, Action::retry),
            (ControlList{key(SDL_SCANCODE_LALT), key(SDL_SCANCODE_LGUI), key(SDL_SCANCODE_LSHIFT)}));
  EXPECT_EQ(names_of(bindings).at("retry"), stored.at("retry"));
}

TEST(Remap, AKeyInUseIsTakenFromAnActionThatHasOthers) {
  const Remapping result = remap(default_bindings(), Action::turn, key(SDL_SCANCODE_Z), false);
  EXPECT_EQ(result.outcome, Outcome::taken);
  EXPECT_EQ(result.rival, Action::jump);
  EXPECT_EQ(actions_of(result.bindings, key(SDL_SCANCODE_Z)), (Actions{Action::turn, Action::confirm}));
}

TEST(Remap, AnActionThatLosesItsOnlyKeyGetsAnotherInExchange) {
  const Remapping result = remap(default_bindings(), Action::turn, key(SDL_SCANCODE_R), false);
  EXPECT_EQ(result.outcome, Outcome::swapped);
  EXPECT_EQ(keys_for(result.bindings, Action::retry), ControlList{key(SDL_SCANCODE_X)});
}

TEST(Remap, WhatWouldStrandAnActionOrConfuseTheMenusIsRefused) {
  const Bindings usual = default_bindings();
  const Remapping start = remap(usual, Action::fullscreen, pad(SDL_CONTROLLER_BUTTON_START), false);
  EXPECT_EQ(start.outcome, Outcome::needed);
  EXPECT_EQ(start.bindings, usual);
  EXPECT_EQ(remap(usual, Action::back, key(SDL_SCANCODE_RETURN), false).outcome, Outcome::reserved);
  EXPECT_EQ(remap(usual, Action::jump, key(SDL_SCANCODE_ESCAPE), false).outcome, Outcome::reserved);
}

TEST(Remap, AnyRunOfChangesStaysPlayableAndSurvivesSaving) {
  const ControlList controls = likely_controls();
  std::mt19937 random(1);
  Bindings bindings = default_bindings();
  for (int change = 0; change < 2000 && !HasFailure(); ++change) {
    const Action action = all_actions[random() % all_actions.size()];
    const Control control = controls[random() % controls.size()];
    bindings = remap(bindings, action, control, random() % 2 == 0).bindings;
    expect_playable(bindings);
    expect_alike(bindings_from(names_of(bindings)), bindings);
  }
}

TEST(BindingNames, EveryKeyComesBackAsItself) {
  for (int place = 1; place < SDL_NUM_SCANCODES; ++place) {
    const Bindings bindings = remap(default_bindings(), Action::jump, key(place), false).bindings;
    expect_alike(bindings_from(names_of(bindings)), bindings);
  }
}

TEST(BindingNames, WhatIsNotUnderstoodIsReportedAndLeftOut) {
  const BindingNames names{{"fly", {"key:F"}}, {"jump", {"key:Nonsense", "mouse:-1", "pad:y"}}};
  EXPECT_EQ(faults_in(names), (std::vector<std::string>{
                                  "settings.json, bindings.fly: there is no such action.",
                                  "settings.json, bindings.jump: \"key:Nonsense\" is no key or button.",
                                  "settings.json, bindings.jump: \"mouse:-1\" is no key or button.",
                                  "settings.json, bindings.retry: its controls are all taken, so every action has its "
                                  "usual ones."}));
  expect_alike(bindings_from(names), default_bindings());
}

TEST(BindingNames, ThatHadTheHintsControlsBeforeThereWasOneKeepThem) {
  const BindingNames names{{"jump", {"key:H", "pad:back"}}};
  EXPECT_TRUE(faults_in(names).empty());
  EXPECT_EQ(keys_for(bindings_from(names), Action::jump), ControlList{key(SDL_SCANCODE_H)});
  EXPECT_EQ(actions_of(bindings_from(names), pad(SDL_CONTROLLER_BUTTON_BACK)), Actions{Action::jump});
}

TEST(BindingNames, AnyFileGivesPlayableBindings) {
  const std::array actions{"left", "up", "jump", "turn", "retry", "pause", "confirm", "back", "fullscreen", "rewind"};
  const std::array controls{"key:Return", "key:Escape", "key:Up", "key:R",     "key:F11", "key:Space",
                            "pad:a",      "pad:b",      "pad:y",  "pad:start", "mouse:1", ""};
  std::mt19937 random(2);
  for (int file = 0; file < 1000 && !HasFailure(); ++file) {
    BindingNames names;
    for (int entry = 0; entry <= file % 12; ++entry) {
      names[actions[random() % actions.size()]].emplace_back(controls[random() % controls.size()]);
    }
    expect_playable(bindings_from(names));
  }
}

TEST(MenuMode, TheArrowsEnterAndEscKeepTheirMeaningsWhateverIsBound) {
  const Bindings perverse{{Action::down, key(SDL_SCANCODE_UP)}, {Action::pause, key(SDL_SCANCODE_RETURN)}};
  const auto meaning = [&](const SDL_Event& event, Mode mode) {
    return Controls(perverse).handle(event, mode).pressed;
  };
  EXPECT_EQ(meaning(test::key_down(SDL_SCANCODE_UP), Mode::menu), Actions{Action::up});
  EXPECT_EQ(meaning(test::key_down(SDL_SCANCODE_UP), Mode::play), Actions{Action::down});
  EXPECT_EQ(meaning(test::key_down(SDL_SCANCODE_RETURN), Mode::menu), Actions{Action::confirm});
  EXPECT_TRUE(meaning(test::key_down(SDL_SCANCODE_ESCAPE), Mode::menu).has(Action::back));
  EXPECT_TRUE(meaning(test::key_down(SDL_SCANCODE_ESCAPE), Mode::play).has(Action::pause));
}

}  // namespace
}  // namespace qs::input
