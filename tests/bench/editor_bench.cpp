#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <iostream>
#include <string>
#include <thread>
#include <utility>

#include "editor/desk.hpp"
#include "quarterstitch/formats/room_writer.hpp"
#include "quarterstitch/physics/feels.hpp"
#include "quarterstitch/platform/process.hpp"
#include "quarterstitch/world/random.hpp"
#include "support/driven_game.hpp"
#include "support/temp_folder.hpp"

namespace qs::bench {
namespace {

namespace editing {

using physics::Vec2;
using world::Tile;

constexpr std::chrono::milliseconds frame_length{17};
constexpr int frames_a_drag = 120;

/// The largest room there can be, full of ledges with needles and buttons on them.
world::Plan largest_room() {
  constexpr int side = world::max_room_side;
  world::Plan plan{.name = "Large", .feel = physics::parabola(), .tiles = {side, side, Tile::cloth}};
  for_each_cell(box_of(world::Area{1, 1, side - 2, side - 2}), [&](world::Cell cell) { plan.tiles[cell] = Tile::air; });
  world::Random random(1);
  for (int ledge = 0; ledge < 1500; ++ledge) {
    const world::Area area{random.between(2, side - 10), random.between(3, side - 6), random.between(2, 7),
                           random.between(1, 3)};
    for_each_cell(box_of(area), [&](world::Cell cell) { plan.tiles[cell] = Tile::cloth; });
    if (ledge % 3 == 0) plan.tiles[{area.column, area.row - 1}] = ledge % 15 == 0 ? Tile::button : Tile::needles_up;
  }
  plan.tiles[{side / 2, side / 2}] = Tile::start;
  plan.tiles[{side - 3, side - 2}] = Tile::zipper;
  plan.zones.push_back(world::zone_of(world::ZoneType::water, {side / 2 + 2, side / 2, 6, 4}));
  return plan;
}

/// An author at 1080p, with frames at the real pace. Saving and the solver run as they would.
class Author {
 public:
  Author() : game_(test::Launch{}, [&](game::Context& context) { return workbench::editor_screen(context, file_); }) {
    SDL_SetWindowSize(game_.window().handle(), 1920, 1080);
    game_.wait(10);
    game_.app().draw();
    game_.send(test::window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  }

  workbench::Desk& desk() { return dynamic_cast<workbench::Editor&>(game_.top()).desk(); }
  test::DrivenGame& game() { return game_; }

  /// Since the last call: those that did not yet have real cloth under the pointer.
  int take_late_frames() { return std::exchange(late_frames_, 0); }

  void rest() {
    for (int count = 0; count < 90; ++count) frame([] {});
  }

  /// Round and round the view, at 15 design units a frame or more. Gives its slowest frame, in ms.
  double drag(Vec2 from) {
    const double scale = game_.context().graphics.scale();
    const auto point_at = [&](int count) {
      const Vec2 at = (from + Vec2{400 * std::sin(count * 0.06), 230 * std::sin(count * 0.11)}) * scale;
      return SDL_Point{static_cast<int>(at.x), static_cast<int>(at.y)};
    };
    double slowest = frame([&] { game_.send(test::mouse_event(SDL_BUTTON_LEFT, true, point_at(0))); });
    for (int count = 1; count <= frames_a_drag; ++count) {
      SDL_Event motion{.type = SDL_MOUSEMOTION};
      motion.motion.x = point_at(count).x;
      motion.motion.y = point_at(count).y;
      slowest = std::max(slowest, frame([&] { game_.send(motion); }));
      if (!desk().view.has_painted(cell_at(desk().pointer))) ++late_frames_;
    }
    return std::max(slowest,
                    frame([&] { game_.send(test::mouse_event(SDL_BUTTON_LEFT, false, point_at(frames_a_drag))); }));
  }

 private:
  double frame(const std::function<void()>& act) {
    const auto start = std::chrono::steady_clock::now();
    act();
    game_.wait(frame_length.count());
    if (game_.app().wants_frame()) game_.app().draw();
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    std::this_thread::sleep_until(start + frame_length);
    return taken.count();
  }

  test::TempFolder folder_;
  std::filesystem::path file_ = folder_.write("large.json", formats::write_room(largest_room()));
  test::DrivenGame game_;
  int late_frames_ = 0;
};

void drags_in_the_largest_room(benchmark::State& run) {
  using workbench::material_for;
  using workbench::Tool;
  platform::return_freed_memory_promptly();
  double slowest = 0;
  while (run.KeepRunning()) {
    Author author;
    workbench::Desk& desk = author.desk();
    const auto time = [&](const std::string& what, Tool tool, std::size_t material) {
      desk.drawing.take_material(material);
      desk.drawing.take_tool(tool);
      if (tool == Tool::select)
        desk.drawing.select(world::area_between(cell_at(desk.viewport.lens().to_room({600, 300})),
                                                cell_at(desk.viewport.lens().to_room({800, 420}))));
      author.rest();
      const double frame = author.drag(centre_of(desk.viewport.box()));
      std::cout << fmt::format(
          "{:<12} at {:>2} pixels a tile {:6.1f} ms; the pointer's cell was late in {} of {} frames\n", what,
          desk.viewport.lens().tile, frame, author.take_late_frames(), frames_a_drag);
      slowest = std::max(slowest, frame);
      desk.undo();
    };
    for (const int zoom : {4, 0, -1}) {
      desk.viewport.fit(desk.drawing.shown()->bounds().max);
      if (zoom >= 0) desk.viewport.zoom(7 + zoom, desk.viewport.lens().to_room(centre_of(desk.viewport.box())));
      time("brush", Tool::brush, material_for(Tile::cloth));
      time("needles", Tool::brush, material_for(Tile::needles_up));
      time("rectangle", Tool::rectangle, material_for(Tile::cloth));
      time("zone", Tool::brush, workbench::materials().size() - 2);
      time("move", Tool::select, material_for(Tile::cloth));
    }
  }
  run.counters["slowest_drag_frame"] = slowest;
}

BENCHMARK(drags_in_the_largest_room)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace editing

}  // namespace
}  // namespace qs::bench
