#include <gtest/gtest.h>

#include <array>
#include <set>
#include <utility>

#include "quarterstitch/world/random.hpp"
#include "support/corridors.hpp"
#include "support/driven_game.hpp"

namespace qs::game {
namespace {

using Names = std::set<std::string>;

Names every_screen() {
  return {"chapter",    "cleared",         "controls", "credits",  "ending",     "ghost",    "map",
          "my rooms",   "pause",           "play",     "title",    "settings",   "speedrun", "timed pause",
          "timed play", "speedrun result", "watch",    "wardrobe", "hint",       "look",     "timed look",
          "badges",     "how to play",     "opening",  "sewing",   "homecoming", "editor",   "trial",
          "card",       "text entry",      "errand",   "calendar", "endless",    "tailoring"};
}

constexpr int most_moves = 60'000;
constexpr int moves_at_one_size = 10;
constexpr int moves_in_one_sitting = 500;   // Or it would spend most of its time deep in the editor.
constexpr SDL_Point small_window{128, 72};  // Pictures this size cost little to paint.
constexpr std::array<SDL_Point, 9> odd_windows{
    {{1, 1}, {2, 301}, {403, 1}, {17, 13}, {97, 211}, {333, 77}, {161, 91}, {255, 255}, {641, 359}}};

// Most presses are of these, or it would seldom get anywhere.
constexpr std::array useful_keys{SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,  SDL_SCANCODE_DOWN,
                                 SDL_SCANCODE_UP,     SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE};
constexpr std::array useful_buttons{
    SDL_CONTROLLER_BUTTON_A,          SDL_CONTROLLER_BUTTON_A,       SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN,  SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_B,       SDL_CONTROLLER_BUTTON_START};
// What leads on from My rooms and from the editor, besides.
constexpr std::array authors_keys{SDL_SCANCODE_H, SDL_SCANCODE_X, SDL_SCANCODE_R, SDL_SCANCODE_K, SDL_SCANCODE_P};
constexpr std::array authors_buttons{SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_Y};
constexpr std::array window_changes{SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_MINIMIZED,
                                    SDL_WINDOWEVENT_RESTORED, SDL_WINDOWEVENT_ENTER};

/// A player who does things at random, in a short campaign.
class Monkey : public testing::Test {
 protected:
  Monkey() {
    test::write_corridors(levels_);
    saves_.write("rooms/sound.json", test::corridor);
    saves_.write("rooms/broken.json", "{");
    launch();
  }

  /// Makes at least `fewest` moves, and goes on until it has left every screen. Returns those that it has left.
  Names roam(void (Monkey::*move)(), int fewest = 0) {
    const Names all = every_screen();
    always_draws_ = move == &Monkey::use_mouse;
    for (int made = 0; made < most_moves && (made < fewest || left_ != all) && !HasFailure(); ++made) {
      (this->*move)();
      pass(random_.between(0, 120));
      game_->context().quitting = false;
      if (made % moves_at_one_size == 0) shrink();
      if ((made + 1) % moves_in_one_sitting == 0) relaunch();
    }
    relaunch();
    return left_;
  }

  void relaunch() {
    shrink();
    pass(1000);  // A new size becomes a setting only once it has settled.
    game_->send(SDL_Event{.type = SDL_QUIT});
    const storage::Progress progress = game_->context().profile.progress();
    const storage::Settings settings = game_->context().profile.settings();
    launch();
    EXPECT_TRUE(game_->context().profile.progress() == progress);
    EXPECT_TRUE(game_->context().profile.settings() == settings);
    EXPECT_EQ(game_->app().toasts().showing(), "");
  }

 public:
  void use_pad() {
    const SDL_GameControllerButton button = is_authoring()        ? one_of(authors_buttons)
                                            : random_.percent(90) ? one_of(useful_buttons)
                                                                  : any_below(SDL_CONTROLLER_BUTTON_MAX);
    hold(test::pad_event(button, true), test::pad_event(button, false));
  }

  void use_mouse() {
    // Whoever gives the right button other work has chosen to pause with a key.
    const input::Control right{input::Control::Kind::mouse_button, SDL_BUTTON_RIGHT};
    const bool is_playing = game_->screen() == "play" || game_->screen() == "trial";
    if (is_playing && !input::actions_of(game_->context().controls.bindings(), right).empty())
      game_->context().set(&storage::Settings::bindings, storage::BindingNames{});
    const physics::Vec2 size = game_->context().graphics.size();
    const double across =
        random_.percent(40) ? one_of(std::array{0.35, 0.5, 0.65}) : random_.between(-20, 1020) / 1000.0;
    SDL_Event event = test::left_click();
    event.button.x = static_cast<int>(across * size.x * game_->context().graphics.scale());
    event.button.y = static_cast<int>(random_.between(-20, 1020) * size.y * game_->context().graphics.scale() / 1000);
    // The buttons that lead on from My rooms and from the editor are along the top.
    if (is_authoring()) event.button.y = static_cast<int>(0.04 * size.y * game_->context().graphics.scale());
    if (random_.percent(10)) event.button.button = SDL_BUTTON_RIGHT;
    SDL_Event motion{.type = SDL_MOUSEMOTION};
    motion.motion.x = event.button.x;
    motion.motion.y = event.button.y;
    send(motion);
    send(event);
    event.type = SDL_MOUSEBUTTONUP;
    send(event);
    if (!random_.percent(10)) return;
    SDL_Event wheel{.type = SDL_MOUSEWHEEL};
    wheel.wheel.y = random_.between(-3, 3);
    send(wheel);
  }

  void use_anything() {
    const int roll = random_.between(0, 99);
    if (roll < 50) return use_keyboard();
    if (roll < 70) return use_pad();
    if (roll < 92) return use_mouse();
    if (roll < 95) return push_stick();
    if (roll < 97) return send(test::window_event(one_of(window_changes)));
    if (roll < 99 || random_.percent(70)) return use_keyboard();
    resize(one_of(odd_windows));
    game_->app().draw();
  }

 private:
  template <class Choices>
  typename Choices::value_type one_of(const Choices& choices) {
    return choices[random_.between(0, static_cast<int>(choices.size()) - 1)];
  }

  template <class Enum>
  Enum any_below(Enum end) {
    return static_cast<Enum>(random_.between(0, end - 1));
  }

  bool is_authoring() { return (showing_ == "my rooms" || showing_ == "editor") && random_.percent(40); }

  void launch() {
    game_.reset();
    game_ = std::make_unique<test::DrivenGame>(
        test::Launch{.save_folder = saves_.path(), .levels = levels_.path(), .is_newcomer = true});
    showing_ = game_->screen();
    SDL_SetWindowMinimumSize(game_->window().handle(), 1, 1);  // A window manager is free to ignore it.
    shrink();
    game_->app().draw();
  }

  void shrink() {
    if (game_->window().is_fullscreen()) {
      storage::Settings settings = game_->context().profile.settings();
      settings.fullscreen = false;
      game_->context().profile.set_settings(settings);
      game_->context().apply_settings();
    }
    resize(small_window);
  }

  void resize(SDL_Point size) {
    SDL_SetWindowSize(game_->window().handle(), size.x, size.y);
    pass(1);
  }

  void use_keyboard() {
    const SDL_Scancode key = is_authoring()        ? one_of(authors_keys)
                             : random_.percent(80) ? one_of(useful_keys)
                                                   : any_below(SDL_SCANCODE_APPLICATION);
    hold(test::key_down(key), test::key_up(key));
  }

  void push_stick() {
    SDL_Event event{.type = SDL_CONTROLLERAXISMOTION};
    event.caxis.axis = static_cast<Uint8>(any_below(SDL_CONTROLLER_AXIS_MAX));
    event.caxis.value = static_cast<Sint16>(random_.between(SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MAX));
    SDL_Event release = event;
    release.caxis.value = 0;
    hold(event, release);
  }

  void hold(const SDL_Event& press, const SDL_Event& release) {
    send(press);
    pass(random_.between(0, random_.percent(25) ? 1500 : 100));
    send(release);
  }

  void send(const SDL_Event& event) {
    game_->send(event);
    look();
  }

  void pass(int milliseconds) {
    game_->wait(milliseconds);
    look();
    // How long an errand takes must not change what the monkey does next.
    const auto is_waiting = [&] { return game_->screen() == "errand" || game_->screen() == "tailoring"; };
    test::eventually([&] {
      if (is_waiting()) game_->app().update(game_->now());
      return !is_waiting();
    });
    look();
  }

  void look() {
    if (game_->sight() == showing_) return;
    left_.insert(std::exchange(showing_, game_->sight()));
    if (!always_draws_ && left_.contains(showing_) && random_.percent(90)) return;
    game_->app().draw();
  }

  world::Random random_{7};
  test::TempFolder levels_;
  test::TempFolder saves_;
  std::unique_ptr<test::DrivenGame> game_;
  std::string showing_;
  Names left_;

  bool always_draws_ = false;  ///< Drawing a screen is what lays it out for the mouse.
};

TEST_F(Monkey, GoesThroughEveryScreenWhileResizingAndLeavesSavesThatLoad) {
  EXPECT_EQ(roam(&Monkey::use_anything, 1500), every_screen());
}

TEST_F(Monkey, EntersAndLeavesEveryScreenWithAGamepadAlone) { EXPECT_EQ(roam(&Monkey::use_pad), every_screen()); }

TEST_F(Monkey, EntersAndLeavesEveryScreenWithTheMouseAlone) { EXPECT_EQ(roam(&Monkey::use_mouse), every_screen()); }

}  // namespace
}  // namespace qs::game
