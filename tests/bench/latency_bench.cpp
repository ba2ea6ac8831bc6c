#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "median.hpp"
#include "quarterstitch/game/loop.hpp"
#include "support/driven_game.hpp"

namespace qs::bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int refresh_rate = 60;
constexpr Clock::duration refresh = std::chrono::duration_cast<Clock::duration>(std::chrono::seconds{1}) / refresh_rate;
constexpr std::size_t presses = 40;
constexpr int frames_between_presses = 16;  // Time to land from a tap.

/// A 60 Hz display whose vsync blocks, and a player who taps jump at moments spread evenly through a frame. As on a
/// real one, a press that comes during the wait reaches SDL, and gets its stamp, only afterwards.
class MockDisplay {
 public:
  explicit MockDisplay(test::DrivenGame& game) : game_(game) {}

  void present() {
    const Clock::time_point shown = start_ + ((Clock::now() - start_) / refresh + 1) * refresh;
    const game::Session& session = game_.session();
    if (pressed_ && session.previous().runner.position.y < floor_) {  // A frame lies between two ticks: both have it.
      frames_.push_back(std::chrono::duration<double>(shown - *std::exchange(pressed_, std::nullopt)) / refresh);
      push(test::key_up(SDL_SCANCODE_SPACE));
      idle_frames_ = 0;
    }
    std::this_thread::sleep_until(shown);

    if (frames_.size() == presses) return push({.type = SDL_QUIT});
    if (pressed_ || ++idle_frames_ < frames_between_presses || !session.previous().runner.grounded) return;
    pressed_ = shown - refresh * (2 * std::ssize(frames_) + 1) / (2 * std::ptrdiff_t{presses});
    push(test::key_down(SDL_SCANCODE_SPACE));
  }

  /// From each press to the refresh that first shows the runner off the ground.
  const std::vector<double>& frames() const { return frames_; }

 private:
  static void push(SDL_Event event) { SDL_PushEvent(&event); }

  test::DrivenGame& game_;
  double floor_ = game_.state().runner.position.y;
  Clock::time_point start_ = Clock::now();
  std::optional<Clock::time_point> pressed_;
  int idle_frames_ = 0;
  std::vector<double> frames_;
};

void key_to_frame(benchmark::State& run) {
  while (run.KeepRunning()) {
    test::DrivenGame game(
        {game::Session(std::make_shared<const world::Room>(test::load_plan(test::campaign_rooms().front())))});
    MockDisplay display(game);
    // With vsync the window asks for a frame more than the display shows.
    game::run_loop(game.app(), {[] { return refresh_rate + 1; }, [&] { display.present(); }});
    run.counters["key_latency"] = median(display.frames());
    run.counters["presses_that_missed_a_frame"] =
        static_cast<double>(std::ranges::count_if(display.frames(), [](double frames) { return frames > 2; }));
  }
}

BENCHMARK(key_to_frame)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace qs::bench
