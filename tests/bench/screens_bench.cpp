#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <stdexcept>
#include <thread>

#include "quarterstitch/formats/route_file.hpp"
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

constexpr std::array every_screen{"title",    "map",      "speedrun", "wardrobe",   "my rooms",    "settings",
                                  "controls", "credits",  "chapter",  "play",       "pause",       "watch",
                                  "cleared",  "ghost",    "ending",   "timed play", "timed pause", "speedrun result",
                                  "away",     "stepping", "hint"};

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
  void choose(int rows_down) {
    press(SDL_SCANCODE_DOWN, rows_down, 1);
    press(SDL_SCANCODE_RETURN, 1, 20);
  }

  /// Clears the room by its proof, all but the last second of it out of sight, and waits for the next screen.
  void clear_room() {
    game::Stage& stage = game_.run().stage();
    const world::Route proof = formats::load_route(formats::proof_path(game_.run().file())).value.value();
    const world::Ticks finish = replay(stage.session().room(), proof).clock;
    stage.restart();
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
  walk.choose(1);  // The map, through every chapter.
  walk.press(SDL_SCANCODE_DOWN, 14, 20);
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.choose(2);  // The wardrobe.
  walk.press(SDL_SCANCODE_RIGHT, 6);
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.choose(1);  // My rooms.
  walk.press(SDL_SCANCODE_DOWN, 5);
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.choose(1);  // Settings, and its controls.
  walk.choose(0);
  walk.choose(2);
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.press(SDL_SCANCODE_DOWN, 12, 1);
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.press(SDL_SCANCODE_DOWN, 14, 1);
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.choose(1);  // Credits.
  walk.press(SDL_SCANCODE_ESCAPE);
}

void walk_the_campaign(Walk& walk, test::DrivenGame& game) {
  walk.choose(2);  // Play.
  walk.press(SDL_SCANCODE_SPACE, 1, 30);
  walk.press(SDL_SCANCODE_X, 4, 20);
  walk.press(SDL_SCANCODE_R, 1, 40);
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.choose(2);  // Hint.
  walk.stay(180);
  walk.press(SDL_SCANCODE_ESCAPE, 2);
  walk.choose(3);  // Show me.
  walk.press(SDL_SCANCODE_ESCAPE, 2);
  walk.clear_room();
  walk.press(SDL_SCANCODE_ESCAPE);
  walk.choose(4);  // Ghost.
  walk.press(SDL_SCANCODE_ESCAPE, 2);
  walk.choose(0);  // The next room.

  // Into each chapter's last room, as from the map, and on to the next chapter or the ending.
  std::size_t rooms = 0;
  for (const formats::Chapter& chapter : game.context().campaign.chapters) {
    rooms += chapter.rooms.size();
    walk.frame([&] { game.go(game::start_campaign(game.context(), rooms - 1)); });
    walk.stay(20);
    walk.clear_room();
    walk.choose(0);
  }
  walk.press(SDL_SCANCODE_ESCAPE, 1, 20);

  walk.choose(2);  // A speedrun of the first chapter.
  walk.choose(1);
  walk.press(SDL_SCANCODE_ESCAPE, 2);
  while (game.sight() == "timed play") walk.clear_room();
}

void walk_every_screen(Slowest& slowest) {
  const test::TempFolder saves;

  std::filesystem::copy(test::source_data().root / "examples", saves.path() / "rooms");
  {
    test::DrivenGame game(test::Launch{saves.path()});
    SDL_SetWindowSize(game.window().handle(), 1920, 1080);
    Walk walk(game, slowest);
    walk_the_menus(walk);
    walk_the_campaign(walk, game);
  }

  const std::filesystem::path file = test::campaign_rooms().front();
  test::DrivenGame game(test::Launch{}, [&](game::Context& context) {
    return std::make_unique<workbench::Workbench>(context, game::Run::open(context, game::draft_rules, {{file}}));
  });
  SDL_SetWindowSize(game.window().handle(), 1920, 1080);
  Walk walk(game, slowest);
  walk.frame([&] { game.send(test::window_event(SDL_WINDOWEVENT_FOCUS_LOST)); });
  walk.press(SDL_SCANCODE_F4, 3);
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
