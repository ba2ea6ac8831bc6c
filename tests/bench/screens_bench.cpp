#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <set>
#include <span>
#include <stdexcept>
#include <thread>
#include <utility>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/endless.hpp"
#include "quarterstitch/platform/process.hpp"
#include "quarterstitch/workbench/workbench.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/driven_game.hpp"
#include "support/temp_folder.hpp"
#include "virtual_screen.hpp"

namespace qs::bench {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;
using Slowest = std::map<std::string, double>;  ///< ms, by the screen that the frame showed.

constexpr int frame_milliseconds = 17;
constexpr int walks = 2;

constexpr std::array every_screen{
    "title",   "map",        "speedrun",    "wardrobe",        "my rooms", "settings",   "controls",
    "credits", "chapter",    "play",        "pause",           "watch",    "cleared",    "ghost",
    "ending",  "timed play", "timed pause", "speedrun result", "away",     "stepping",   "hint",
    "look",    "badges",     "how to play", "opening",         "sewing",   "homecoming", "editor",
    "trial",   "card",       "text entry",  "calendar",        "endless",  "tailoring"};

/// The real app at 1080p, with frames at the real pace, so that the painting threads have only the time that they
/// would.
class Walk {
 public:
  Walk(test::DrivenGame& game, Slowest& slowest) : game_(game), slowest_(slowest) {
    game_.app().draw();  // The first frame, which waits for the sharp picture.
    game_.send(test::window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
    stay(30);
  }

  /// All that the drawing thread does for a frame counts, by the clock on the wall: keys, ticks, drawing and waiting.
  void frame(const std::function<void()>& act = [] {}) {
    // SDL turns Ctrl+C into quitting, after which no screen that the walk waits for would come.
    if (!game_.app().is_running()) throw std::runtime_error("the game quit during the walk");
    const Clock::time_point start = Clock::now();
    act();
    game_.wait(frame_milliseconds);
    if (game_.app().wants_frame() && game_.app().can_draw()) game_.app().draw();
    double& slowest = slowest_[game_.sight()];
    slowest = std::max(slowest, Milliseconds(Clock::now() - start).count());
    std::this_thread::sleep_until(start + std::chrono::milliseconds{frame_milliseconds});
  }

  void stay(int frames) {
    while (frames-- > 0) frame();
  }

  void press(SDL_Scancode key, int times = 1, int frames = 6) {
    while (times-- > 0) {
      frame([&] { game_.tap(key); });
      stay(frames);
    }
  }

  /// Moves down a menu, and chooses.
  void choose(std::string_view label) {
    const ui::Menu& menu = game_.top().menu()->widget();
    for (std::size_t rows = 0; rows < menu.items().size() && menu.items()[menu.focus()].label != label; ++rows)
      press(SDL_SCANCODE_DOWN, 1, 1);
    press(SDL_SCANCODE_RETURN, 1, 20);
  }

  /// Through whatever ends by itself, but for a chapter's card.
  void watch() {
    const std::set<std::string_view> scenes{"opening", "sewing", "homecoming", "look"};
    while (scenes.contains(game_.screen())) frame();
  }

  void hold(SDL_Scancode key, int frames) {
    frame([&] { game_.send(test::key_down(key)); });
    stay(frames);
    frame([&] { game_.send(test::key_up(key)); });
  }

  /// Clears the room by its proof, all but the last second of it out of sight, and waits for the next screen.
  void clear_room() {
    game::Stage& stage = game_.run().stage();
    const world::Route proof = formats::load_route(formats::proof_path(game_.run().file())).value.value();
    const world::Ticks finish = replay(stage.session().room(), proof).clock;
    stage.restart();
    stage.start();
    while (game_.state().clock < finish - 1) stage.tick(keys_at(proof, game_.state().clock));
    const int room = game_.run().room_number();
    const std::string screen(game_.screen());
    while (game_.screen() == screen && game_.run().room_number() == room) frame();
    stay(20);
  }

 private:
  test::DrivenGame& game_;
  Slowest& slowest_;
};

void walk_the_menus(Walk& walk) {
  const auto visit = [&](std::string_view label, SDL_Scancode key, int times, int frames) {
    walk.choose(label);
    walk.press(key, times, frames);
    walk.press(SDL_SCANCODE_ESCAPE);
  };
  visit("Map", SDL_SCANCODE_DOWN, 14, 20);
  visit("Wardrobe", SDL_SCANCODE_RIGHT, 6, 6);
  visit("My rooms", SDL_SCANCODE_DOWN, 5, 6);
  visit("Badges", SDL_SCANCODE_RIGHT, 6, 6);
  visit("How to play", SDL_SCANCODE_DOWN, 5, 100);
  walk.choose("Settings");
  walk.choose("Controls");
  walk.choose("Left");
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.press(SDL_SCANCODE_DOWN, 12, 1);
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.press(SDL_SCANCODE_DOWN, 16, 1);
  walk.press(SDL_SCANCODE_ESCAPE);
  visit("Credits", SDL_SCANCODE_DOWN, 0, 0);
}

void walk_the_first_room(Walk& walk) {
  walk.choose("Play");
  walk.watch();
  walk.press(SDL_SCANCODE_SPACE, 1, 30);
  walk.hold(SDL_SCANCODE_RIGHT, 60);
  walk.press(SDL_SCANCODE_H);  // The coach is sent away.
  walk.press(SDL_SCANCODE_X, 4, 20);
  walk.press(SDL_SCANCODE_R, 1, 40);
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.choose("Hint");
  walk.stay(180);
  walk.press(SDL_SCANCODE_ESCAPE, 2);
  walk.choose("Show me");
  walk.press(SDL_SCANCODE_ESCAPE, 2);
  walk.clear_room();
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.choose("Ghost");
  walk.press(SDL_SCANCODE_ESCAPE, 2);
  walk.choose("Next room");
}

/// Into each chapter's last room, as from the map, and on to the next chapter or the ending.
void walk_the_campaign(Walk& walk, test::DrivenGame& game) {
  std::size_t rooms = 0;
  for (const formats::Chapter& chapter : game.context().campaign.chapters) {
    for (const std::filesystem::path& room : std::span(chapter.rooms).first(chapter.rooms.size() - 1))
      game.context().profile.skip(room);
    rooms += chapter.rooms.size();
    walk.frame([&] { game.go(game::start_campaign(game.context(), rooms - 1)); });
    walk.watch();
    walk.hold(SDL_SCANCODE_TAB, 20);
    walk.watch();
    walk.stay(20);
    walk.clear_room();
    walk.press(SDL_SCANCODE_RETURN, 1, 20);
    walk.watch();
    walk.stay(20);
  }
  walk.press(SDL_SCANCODE_ESCAPE, 1, 20);

  walk.choose("Speedrun");
  walk.choose("1.  First Stitches");
  walk.press(SDL_SCANCODE_ESCAPE, 2);
  while (game.sight() == "timed play") walk.clear_room();
}

/// With the real generator, into the first room of Endless.
void walk_generated_rooms(Walk& walk, const test::DrivenGame& game) {
  walk.choose("Today's room");
  walk.press(SDL_SCANCODE_UP, 5);
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.choose("Endless");
  walk.choose("Start");
  while (game.screen() != "play") walk.frame();
  walk.stay(20);
}

/// The runner jumps on the spot for as long as a hard room takes to make, and then for as long again.
void making_rooms_at_1080p(benchmark::State& run) {
  platform::return_freed_memory_promptly();
  while (run.KeepRunning()) {
    test::DrivenGame game(test::Launch{.generator = generator::generate});
    SDL_SetWindowSize(game.window().handle(), 1920, 1080);
    Slowest frames;
    Walk walk(game, frames);
    walk_generated_rooms(walk, game);
    const auto jump = [&] { walk.hold(SDL_SCANCODE_SPACE, 50); };
    do {
      jump();  // So that all that a jump shows has been painted.
    } while (!game.run().endless()->next().is_done());

    frames.clear();
    const game::Commission next =
        game.context().tailor.order({35, generator::hardest}, game::Tailor::Haste::in_the_background);
    int jumps = 0;
    for (; !next.is_done(); ++jumps) jump();
    run.counters["slowest_frame_while_making"] = std::exchange(frames, {}).at("play");
    while (jumps-- > 0) jump();
    run.counters["slowest_frame_otherwise"] = frames.at("play");
  }
}

BENCHMARK(making_rooms_at_1080p)->Iterations(1)->Unit(benchmark::kSecond);

void walk_every_screen(Slowest& slowest) {
  const test::TempFolder saves;

  std::filesystem::copy(test::source_data().root / "examples", saves.path() / "rooms");
  {
    test::DrivenGame game(test::Launch{.save_folder = saves.path(), .is_newcomer = true});
    SDL_SetWindowSize(game.window().handle(), 1920, 1080);
    Walk walk(game, slowest);
    walk_the_menus(walk);
    walk_the_first_room(walk);
    walk_the_campaign(walk, game);
  }
  {
    test::DrivenGame game(test::Launch{.generator = generator::generate});
    SDL_SetWindowSize(game.window().handle(), 1920, 1080);
    Walk walk(game, slowest);
    walk_generated_rooms(walk, game);
  }

  const std::filesystem::path file = test::campaign_rooms().front();
  test::DrivenGame game(test::Launch{}, [&](game::Context& context) {
    return std::make_unique<workbench::Workbench>(context, game::Run::open(context, game::draft_rules, {{file}}));
  });
  SDL_SetWindowSize(game.window().handle(), 1920, 1080);
  Walk walk(game, slowest);
  walk.frame([&] { game.send(test::window_event(SDL_WINDOWEVENT_FOCUS_LOST)); });
  walk.press(SDL_SCANCODE_F4, 3);
  walk.press(SDL_SCANCODE_F2, 1, 40);
  walk.press(SDL_SCANCODE_K, 1, 20);
  walk.press(SDL_SCANCODE_RETURN, 1, 20);
  walk.press(SDL_SCANCODE_ESCAPE, 2);
  walk.press(SDL_SCANCODE_F5, 2, 20);
}

/// Each walk is from a fresh start, and the slowest frame of them all is what counts.
void every_screen_at_1080p(benchmark::State& run) {
  platform::return_freed_memory_promptly();  // As the game does, though it makes large pictures slower to make.
  Slowest frames;
  while (run.KeepRunning()) walk_every_screen(frames);
  double slowest = 0;
  for (const char* screen : every_screen) {
    if (!frames.contains(screen))
      return run.SkipWithError(("the walk missed a screen: " + std::string(screen)).c_str());
    slowest = std::max(slowest, frames[screen]);
    std::cout << std::left << std::setw(18) << screen << std::right << std::fixed << std::setprecision(1)
              << std::setw(6) << frames[screen] << " ms\n";
  }
  run.counters["slowest_frame"] = slowest;
}

BENCHMARK(every_screen_at_1080p)->Iterations(walks)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace qs::bench
