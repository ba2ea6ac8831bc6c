#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <limits>
#include <thread>

#include "median.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/stage.hpp"
#include "quarterstitch/render/offscreen.hpp"
#include "support/shipped.hpp"
#include "support/temp_folder.hpp"

namespace qs::bench {
namespace {

using physics::Ticks;
using std::filesystem::path;

constexpr int rounds = 30;
constexpr std::chrono::duration<double> frame_time{1.0 / 60};
constexpr Ticks frame_ticks = physics::to_ticks(frame_time.count());

/// A software renderer's 1280 x 720 picture, with nothing painted yet.
struct Output {
  render::Offscreen screen{1280, 720};
  render::Graphics graphics{screen.renderer(), test::source_data().assets()};

  void draw(game::Stage& stage) {
    graphics.begin_frame();
    stage.draw({}, 1);
    SDL_RenderPresent(screen.renderer());
  }
};

game::Session replay_of(const path& room, const path& route) {
  return game::Session(std::make_shared<const world::Room>(test::load_plan(room)),
                       formats::load_route(route).value.value());
}

/// By default of all threads, so that the painting counts.
double cpu_milliseconds(clockid_t clock = CLOCK_PROCESS_CPUTIME_ID) {
  timespec used{};
  clock_gettime(clock, &used);
  return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

/// A room file with the plan's tiles repeated. Only the first copy keeps the start, the buttons and the zipper.
std::string repeated(const world::Plan& plan, int across, int down) {
  using world::Tile;
  const int columns = plan.tiles.columns();
  const int rows = plan.tiles.rows();
  std::string text = R"({"version": 1, "tiles": [)";
  for (int row = 0; row < rows * down; ++row) {
    text += row == 0 ? "\"" : ",\"";
    for (int column = 0; column < columns * across; ++column) {
      const Tile tile = plan.tiles[{column % columns, row % rows}];
      const bool is_goal = tile == Tile::start || tile == Tile::button || tile == Tile::zipper;
      const Tile kept = is_goal && (column >= columns || row >= rows) ? Tile::air : tile;
      text += kind_of(kept).symbol;
    }
    text += '"';
  }
  return text + "]}";
}

/// The least seen, in ms: every play does the same work, and whatever else the machine does can only add to it.
struct Costs {
  static constexpr double unmeasured = std::numeric_limits<double>::infinity();

  double load = unmeasured;
  std::vector<double> frames;      ///< Each frame of the route, on the thread that draws.
  double mean_frame = unmeasured;  ///< On all threads, so with any painting.

  /// Loading runs from the file until the cloth beyond the view is painted too. Then the route is played to its end.
  void add(const path& room, const path& route) {
    Output output;
    const double start = cpu_milliseconds();
    game::Stage stage(output.graphics, replay_of(room, route));
    for (output.draw(stage); !stage.is_loaded(); output.draw(stage)) std::this_thread::sleep_for(frame_time);
    const double loaded = cpu_milliseconds();
    load = std::min(load, loaded - start);

    for (std::size_t frame = 0; !stage.session().is_cleared(); ++frame) {
      if (frame == frames.size()) frames.push_back(unmeasured);
      const double before = cpu_milliseconds(CLOCK_THREAD_CPUTIME_ID);
      for (Ticks tick = 0; tick < frame_ticks; ++tick) stage.tick({});
      output.draw(stage);
      frames[frame] = std::min(frames[frame], cpu_milliseconds(CLOCK_THREAD_CPUTIME_ID) - before);
    }
    mean_frame = std::min(mean_frame, (cpu_milliseconds() - loaded) / static_cast<double>(frames.size()));
  }
};

/// The first room, repeated, and what it costs.
struct Copies {
  std::string name;
  path file;
  Costs costs{};
};

/// The vast room is too large to be kept whole, so it shows the cost of painting cloth as it scrolls into view.
void ten_times_the_area(benchmark::State& run) {
  const path original = test::campaign_rooms().front();
  const world::Plan plan = test::load_plan(original);
  const test::TempFolder folder;
  const auto copies = [&](const std::string& name, int across, int down) {
    return Copies{name, folder.write(name + ".json", repeated(plan, across, down))};
  };
  std::array rooms{copies("usual", 1, 1), copies("large", 5, 2), copies("vast", 5, 8)};
  while (run.KeepRunning()) {
    for (Copies& room : rooms) room.costs.add(room.file, formats::proof_path(original));
  }
  for (const Copies& room : rooms) {
    run.counters[room.name + "_load"] = room.costs.load;
    run.counters[room.name + "_frame"] = median(room.costs.frames);
    run.counters[room.name + "_mean_frame"] = room.costs.mean_frame;
  }
}

/// What is allocated and not yet freed, by SDL too. Unlike resident size, it owes nothing to earlier benchmarks.
double heap_mebibytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / mebibyte;
}

/// Plays a room by its proof again and again, and notes the heap at each frame drawn.
void stay_in(const path& room, Ticks time, Output& output, std::vector<double>& heap) {
  constexpr Ticks between_frames = physics::to_ticks(10);
  game::Stage stage(output.graphics, replay_of(room, formats::proof_path(room)));
  for (Ticks tick = 1; tick <= time; ++tick) {
    stage.tick({});
    if (stage.is_over()) stage.restart();
    if (tick % between_frames != 0) continue;
    output.draw(stage);
    heap.push_back(heap_mebibytes());
  }
}

/// Goes round the same few rooms, so that each lap should need just what the one before did.
void an_hour_of_play(benchmark::State& run) {
  constexpr int laps = 6;
  constexpr int rooms_a_lap = 4;
  constexpr Ticks stay = physics::to_ticks(3600) / (laps * rooms_a_lap);
  const std::vector<path> rooms = test::campaign_rooms();
  Output output;
  std::vector<double> heap_by_lap;
  while (run.KeepRunning()) {
    for (int lap = 0; lap < laps; ++lap) {
      std::vector<double> heap;
      for (std::size_t stop = 1; stop <= rooms_a_lap; ++stop) {
        stay_in(rooms[stop * (rooms.size() - 1) / rooms_a_lap], stay, output, heap);
      }
      heap_by_lap.push_back(median(heap));
    }
  }
  run.counters["early_heap"] = heap_by_lap[1];  // Sprites are still being sewn during the first lap.
  run.counters["late_heap"] = heap_by_lap.back();
}

BENCHMARK(ten_times_the_area)->Iterations(rounds)->Unit(benchmark::kSecond);
BENCHMARK(an_hour_of_play)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace qs::bench
