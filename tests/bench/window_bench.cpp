#include <benchmark/benchmark.h>

#include <array>
#include <functional>
#include <map>
#include <numeric>
#include <set>

#include "keyboard.hpp"
#include "median.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/coach.hpp"
#include "quarterstitch/game/profile.hpp"
#include "quarterstitch/game/story_screens.hpp"
#include "support/shipped.hpp"
#include "support/temp_folder.hpp"
#include "virtual_screen.hpp"

namespace qs::bench {
namespace {

using namespace std::chrono_literals;
using Figures = std::map<std::string, std::vector<double>>;

constexpr int launches = 5;
constexpr int plays = 3;
constexpr auto patience = 20s;
constexpr auto settling_time = 600ms;
constexpr auto playing_time = 3s;  // The first room's route lasts twice as long.
constexpr auto paused_time = 1s;
constexpr std::size_t fewest_colours = 3;   // An empty window on a black screen has two.
constexpr double finished_likeness = 0.95;  // One blurry chunk would be an eighth of the screen.

struct Room {
  const char* label;
  const char* path;
};

constexpr std::array rooms{Room{"first", "01-first-stitches/loose-end"},
                           Room{"busy", "14-the-whole-quilt/all-year-round"}};

std::string file_of(const Room& room, const char* extension) {
  return std::string(QUARTERSTITCH_SOURCE_DIR "/levels/") + room.path + extension;
}

Words supertux() {
  return {"/usr/games/supertux2",
          "--renderer",
          "sdl",
          "--repository-url",
          "file:///dev/null",
          "--geometry",
          "1280x720",
          "/usr/share/games/supertux2/levels/world1/welcome_antarctica.stl"};
}

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

/// The share of points that have the very same colour.
double likeness(const Glimpse& a, const Glimpse& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus{}, std::equal_to{}) /
         static_cast<double>(a.size());
}

/// One launch of a game, with an empty home folder.
class Launch {
 public:
  Launch(VirtualScreen& screen, const Words& command)
      : screen_(screen),
        game_(command,
              {screen.setting(), "HOME=" + home_.path().string(), "SDL_VIDEODRIVER=x11", "SDL_RENDER_DRIVER=software",
               "SDL_FRAMEBUFFER_ACCELERATION=0", "SDL_AUDIODRIVER=dummy", "ALSOFT_DRIVERS=null"}) {}

  /// Seconds until there is any picture at all.
  double await_picture() {
    const auto is_picture = [](const Glimpse& seen) {
      return std::set(seen.begin(), seen.end()).size() >= fewest_colours;
    };
    while (!is_picture(next_glimpse())) continue;
    return seen_at_;
  }

  /// Seconds until the first frame that is the picture on which the game settles.
  double await_finished_picture() {
    std::map<double, Glimpse> frames;
    const double first = await_picture();
    frames[first] = seen_;
    // A large room rests on its view of the whole, and then draws nothing.
    const Clock::time_point settled = Clock::now() + 2 * settling_time;
    while (screen_.await_frame(settled)) {
      note_glimpse();
      frames[seen_at_] = seen_;
    }
    const auto is_finished = [this](const auto& frame) { return likeness(frame.second, seen_) >= finished_likeness; };
    return std::find_if(frames.begin(), frames.end(), is_finished)->first;
  }

  /// SuperTux loads, and then shows the level's name until a key is pressed.
  void leave_level_card() {
    const auto is_black = [](const Glimpse& seen) { return likeness(seen, Glimpse(seen.size(), 0)) > 0.5; };
    while (is_black(screen_.glimpse())) {
      check();
      screen_.tap("space");
      count_frames(300ms);
    }
  }

  /// Plays by the route's keys, and then pauses. Adds figures for both, under names that begin with `label`.
  void measure(const std::string& label, const world::Route& route, Figures& figures) {
    const double typing_time = std::chrono::duration<double>(settling_time + playing_time).count();
    Process typist(typing_of(route, physics::to_ticks(typing_time)), {screen_.setting()});
    count_frames(settling_time);
    const Load playing = load_over(playing_time);
    typist.finish();
    figures[label + "_cpu"].push_back(playing.cpu_percent);
    figures[label + "_fps"].push_back(playing.frame_rate);
    figures[label + "_memory"].push_back(game_.peak_mebibytes());
    screen_.tap("Escape");
    count_frames(settling_time);
    figures[label + "_paused"].push_back(load_over(paused_time).cpu_percent);
  }

 private:
  struct Load {
    double cpu_percent;
    double frame_rate;
  };

  void check() {
    game_.expect_running();
    if (Clock::now() > start_ + patience) throw std::runtime_error("a game did not reach its first room in time");
  }

  const Glimpse& next_glimpse() {
    do {
      check();
    } while (!screen_.await_frame(Clock::now() + 100ms));
    note_glimpse();
    return seen_;
  }

  void note_glimpse() {
    screen_.skip_frames();
    seen_ = screen_.glimpse();
    seen_at_ = seconds_since(start_);
  }

  int count_frames(Clock::duration time) {
    screen_.skip_frames();
    const Clock::time_point end = Clock::now() + time;
    int frames = 0;
    while (screen_.await_frame(end)) ++frames;
    game_.expect_running();
    return frames;
  }

  Load load_over(Clock::duration time) {
    const Clock::time_point start = Clock::now();
    const double cpu_before = game_.cpu_seconds();
    const int frames = count_frames(time);
    const double seconds = seconds_since(start);
    return {100 * (game_.cpu_seconds() - cpu_before) / seconds, frames / seconds};
  }

  VirtualScreen& screen_;
  test::TempFolder home_;
  Clock::time_point start_ = Clock::now();
  Process game_;
  Glimpse seen_;
  double seen_at_ = 0;  ///< Seconds from the start.
};

void time_launches(VirtualScreen& screen, Figures& figures) {
  figures["peer_launch"].push_back(Launch(screen, supertux()).await_picture());
  for (const Room& room : rooms) {
    Launch ours(screen, {QUARTERSTITCH_PROGRAM, "play", file_of(room, ".json")});
    figures[std::string(room.label) + "_launch"].push_back(ours.await_finished_picture());
  }
}

/// Saves a game in which Continue leads to this room.
void skip_to(const Room& room, const std::filesystem::path& save_folder) {
  const std::vector<std::filesystem::path> campaign = test::campaign_rooms();
  game::Profile profile(save_folder, test::campaign(), test::source_data());
  profile.set_shown(game::opening_name);
  game::Coach::dismiss(profile);
  for (const std::filesystem::path& earlier : campaign) {
    if (std::filesystem::equivalent(earlier, file_of(room, ".json"))) return;
    profile.skip(earlier);
  }
}

/// Ours goes in by the title, as a player does, since `play ROOM` also runs the workbench's solver.
void measure_play(VirtualScreen& screen, Figures& figures) {
  for (const Room& room : rooms) {
    const test::TempFolder saves;
    skip_to(room, saves.path());
    Launch ours(screen, {QUARTERSTITCH_PROGRAM, "--save-dir", saves.path().string()});
    ours.await_picture();
    screen.tap("Return");
    ours.measure(room.label, formats::load_route(file_of(room, ".route")).value.value(), figures);
  }
  Launch peer(screen, supertux());
  peer.await_picture();
  peer.leave_level_card();
  peer.measure("peer", {}, figures);
}

/// The games take turns, so that a change in the machine's pace falls on both.
void window(benchmark::State& run, void (*take_turns)(VirtualScreen&, Figures&)) {
  try {
    VirtualScreen screen;
    Figures figures;
    while (run.KeepRunning()) take_turns(screen, figures);
    for (const auto& [name, values] : figures) run.counters[name] = median(values);
  } catch (const std::runtime_error& error) {
    run.SkipWithError(error.what());
  }
}

BENCHMARK_CAPTURE(window, launch, time_launches)->Iterations(launches)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(window, play, measure_play)->Iterations(plays)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace qs::bench
