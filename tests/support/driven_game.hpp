#pragma once

#include <sstream>
#include <stdexcept>
#include <thread>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/app.hpp"
#include "quarterstitch/game/coach.hpp"
#include "quarterstitch/game/screen_menu.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/story_screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/workbench/editor.hpp"
#include "support/corridors.hpp"
#include "support/patience.hpp"
#include "support/rooms.hpp"
#include "support/sdl_events.hpp"
#include "support/shipped.hpp"

namespace qs::test {

inline game::Session session_in(const std::vector<std::string>& rows, std::optional<world::Route> script = {}) {
  return game::Session(std::make_shared<const world::Room>(plan_of(rows)), std::move(script));
}

inline void hold(game::Session& session, world::Keys keys, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) session.tick(keys);
}

/// How the game starts on its title.
struct Launch {
  std::filesystem::path save_folder{};  ///< With none, nothing is saved.
  std::filesystem::path levels = source_data().levels();
  formats::DataFolder data = source_data();
  bool is_newcomer = false;  ///< Anyone else has seen the opening, and sent the coach away.
  game::Generator generator = corridor_for;
  std::function<std::chrono::sys_days()> today = [] { return std::chrono::year{2027} / 3 / 17; };
};

/// The real app in a window that draws nowhere, on a clock that moves only when told to.
class DrivenGame {
 public:
  using FirstScreen = std::function<game::ScreenPtr(game::Context&)>;

  explicit DrivenGame(const Launch& launch, FirstScreen first = nullptr)
      : app_(window_, setup(launch, std::move(first))) {}

  /// Straight into these rooms, keeping no records.
  explicit DrivenGame(const std::vector<game::Session>& rooms, const Launch& launch = {})
      : DrivenGame(launch, [&rooms](game::Context& context) {
          game::RoomList list;
          for (const game::Session& room : rooms) list.push_back({.file = {}, .session = room});
          return game::play_screen(context, game::Run::open(context, game::draft_rules, list));
        }) {}

  void send(const SDL_Event& event) { app_.handle(event, now_); }

  void tap(SDL_Scancode key) {
    send(key_down(key));
    send(key_up(key));
  }

  void tap(SDL_GameControllerButton button) {
    send(pad_event(button, true));
    send(pad_event(button, false));
  }

  void hold(SDL_Scancode key, int milliseconds) {
    send(key_down(key));
    wait(milliseconds);
    send(key_up(key));
  }

  /// Moves the mouse to a point in design units, over a picture that is up to date.
  void hover(physics::Vec2 point) {
    app_.draw();
    const physics::Vec2 at = point * context().graphics.scale();
    mouse_ = {static_cast<int>(at.x), static_cast<int>(at.y)};
    SDL_Event motion{};
    motion.type = SDL_MOUSEMOTION;
    motion.motion.x = mouse_.x;
    motion.motion.y = mouse_.y;
    send(motion);
  }

  void click(physics::Vec2 point, Uint8 button = SDL_BUTTON_LEFT) {
    hover(point);
    send(mouse_event(button, true, mouse_));
    send(mouse_event(button, false, mouse_));
  }

  /// Presses at the first point, and lets go at the last. Time passes at each.
  void drag(const std::vector<physics::Vec2>& points, Uint8 button = SDL_BUTTON_LEFT) {
    hover(points.front());
    send(mouse_event(button, true, mouse_));
    for (const physics::Vec2 point : points) {
      hover(point);
      wait(10);
    }
    send(mouse_event(button, false, mouse_));
    wait(10);
  }

  void tap_with(SDL_Keymod held, SDL_Scancode key) {
    SDL_Event event = key_down(key);
    event.key.keysym.mod = held;
    send(event);
    send(key_up(key));
  }

  /// As the system sends it, in pieces that fit an event.
  void type(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(first_character(text).size)) {
      SDL_Event event{.type = SDL_TEXTINPUT};
      text.copy(event.text.text, first_character(text).size);
      send(event);
    }
  }

  void drop(const std::filesystem::path& file) {
    SDL_Event event{.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(file.string().c_str());
    send(event);
  }

  /// Lets real time pass too, for what other threads do.
  template <class Condition>
  bool wait_until(Condition condition) {
    return eventually([&] {
      wait(10);
      return condition();
    });
  }

  /// Delivers what SDL has queued, then lets the time pass in frames of 10 ms.
  void wait(int milliseconds) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) send(event);
    const game::Time end = now_ + std::chrono::milliseconds{milliseconds};
    while (now_ < end) {
      now_ = std::min(now_ + std::chrono::milliseconds{10}, end);
      app_.update(now_);
    }
  }

  /// Draws for as long as the game asks to, which it does while other threads paint. It gives up after a minute.
  void draw_until_still() {
    wait(10);
    for (int frames = 0; frames < 6000 && app_.wants_frame(); ++frames) {
      app_.draw();
      std::this_thread::sleep_for(std::chrono::milliseconds{10});
      wait(10);
    }
  }

  void go(game::Transition transition) { app_.screens().apply(std::move(transition), now_); }
  void show(game::ScreenPtr screen) { go(game::push(std::move(screen))); }

  /// Presses Down until the item of the menu with this label has the focus.
  template <class KeyOrButton = SDL_Scancode>
  void focus_on(std::string_view label, KeyOrButton down = SDL_SCANCODE_DOWN) {
    const ui::Menu& menu = top().menu()->widget();
    for (std::size_t presses = 0; presses < menu.items().size(); ++presses) {
      if (menu.items()[menu.focus()].label == label) return;
      tap(down);
    }
    throw std::runtime_error("the menu has no item " + std::string(label));
  }

  void choose(std::string_view label) {
    focus_on(label);
    tap(SDL_SCANCODE_RETURN);
  }

  /// Waits until a scene of the story lets itself be skipped.
  void settle_in() { wait(static_cast<int>(game::unskippable_time / std::chrono::milliseconds{1})); }

  game::Context& context() { return app_.context(); }
  game::Time now() const { return now_; }
  std::string warnings() const { return warnings_.str(); }
  game::App& app() { return app_; }
  const game::Window& window() const { return window_; }
  game::Screen& top() const { return app_.screens().top(); }
  std::string_view screen() const { return top().name(); }
  /// The screen's name, with "timed" before it in a speedrun.
  std::string sight() const {
    return (app_.screens().run() != nullptr && run().attempt() ? "timed " : "") + std::string(screen());
  }

  game::Run& run() const { return *app_.screens().run(); }
  const game::Session& session() const { return run().session(); }
  const world::State& state() const { return session().current(); }
  int clears() const { return clears_; }

 private:
  struct NoDevices {
    NoDevices() {
      SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
      SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
      SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
      // Windows' own pads. Wine 8 leaves a thread running in their library when SDL unloads it.
      for (const char* driver : {"SDL_XINPUT_ENABLED", "SDL_JOYSTICK_RAWINPUT"}) SDL_setenv(driver, "0", 1);
    }
  };

  game::Setup setup(const Launch& launch, FirstScreen first) {
    if (!launch.is_newcomer) {
      first = [then = std::move(first)](game::Context& context) {
        context.profile.set_shown(game::opening_name);
        game::Coach::dismiss(context.profile);
        return then ? then(context) : nullptr;
      };
    }
    return {launch.data,        formats::load_campaign(launch.levels, Severity::warning).value.value(),
            launch.save_folder, [this](const game::Session&) { ++clears_; },
            warnings_,          workbench::editor_screen,
            std::move(first),   launch.generator,
            launch.today};
  }

  NoDevices no_devices_;
  int clears_ = 0;
  std::ostringstream warnings_;
  game::Window window_;
  game::App app_;
  game::Time now_{};
  SDL_Point mouse_{};
};

}  // namespace qs::test
