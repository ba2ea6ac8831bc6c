#include <algorithm>

#include "parts/parts.hpp"
#include "quarterstitch/render/paint/stitch.hpp"

namespace qs::render {
namespace {

using physics::tile_size;

constexpr Vec2 arch_size{64, 86};       // px: more than its cell, so it has to make way for cloth.
constexpr double roomy_pouch = 1.35;    // Its size with air all round.
constexpr double greeting_range = 200;  // px: from here it unzips further as the runner comes.
constexpr double ajar = 0.85;           // Of the full gap, until then.
constexpr double least_gap = 0.05;
constexpr double gap_poses = 20;
constexpr double unzip_seconds = 0.35;
constexpr double glow_rate = 3;  // radians a second

struct Style {
  std::string_view shut;
  std::string_view open;
  double gap_height = 0;  ///< px, as drawn.
  double middle = 0;      ///< px above its cell's centre.
};

constexpr Style arch{"parts/zipper_shut", "parts/zipper_open", 56, 18};
constexpr Style pouch{"parts/zipper_pouch_shut", "parts/zipper_pouch_open", 24, 0};

struct Fit {
  Style style;
  Vec2 floor;
  Vec2 shift;  ///< px from its cell's centre.
  double size = 1;
};

bool can_be_solid(world::Tile tile) {
  using world::Tile;
  return tile == Tile::cloth || tile == Tile::gate || tile == Tile::patch || tile == Tile::side_seam ||
         tile == Tile::upright_seam;
}

/// An arch on its floor, stepping aside from a wall; or a pouch, in a nook or in mid-air.
Fit fit_in(const world::Room& room, physics::Cell cell) {
  const std::optional<Vec2> surface = floor_beside(room.plan(), cell);
  const Vec2 floor = surface.value_or(room.plan().gravity);
  const auto blocked = [&](double along, double above) {
    return can_be_solid(room.tile(neighbour(cell, physics::join({along, -above}, floor))));
  };
  const auto walled = [&](double side) { return blocked(side, 0) || blocked(side, 1); };
  if (!surface || blocked(0, 1) || (walled(-1) && walled(1))) {
    const bool roomy =
        !walled(-1) && !walled(1) && !blocked(0, 1) && !blocked(0, -1) && !blocked(-1, -1) && !blocked(1, -1);
    return {pouch, floor, {}, roomy ? roomy_pouch : 1};
  }

  const double size = blocked(0, 2) ? 2 * tile_size / arch_size.y : 1;
  const double overhang = (arch_size.x * size - tile_size) / 2;
  const double aside = (walled(-1) ? overhang : 0) - (walled(1) ? overhang : 0);
  return {arch, floor, physics::join({aside, tile_size / 2 * (1 - size)}, floor), size};
}

/// How far it is unzipped. On the run it cannot be entered, so it zips itself up.
double gap_of(const Frame& frame, Vec2 at) {
  if (frame.state.zipper.running_for > 0) return least_gap;
  const double nearness = std::clamp(2 - 2 * length(at - frame.state.runner.position) / greeting_range, 0.0, 1.0);
  const double unzipped = frame.changes.progress(frame.room.zipper(), frame.seconds, unzip_seconds);
  return std::max(least_gap, std::round(std::lerp(ajar, 1, nearness) * unzipped * gap_poses) / gap_poses);
}

void draw_open(Frame& frame, const Fit& fit, Cut cut, Vec2 at) {
  const Cut light{.size = fit.style.middle > 0 ? 1.3 : 0.75 * fit.size, .outline_width = 0, .shadow = Shadow::none};
  frame.decorate(frame.workshop().art("parts/zipper_glow", light), at - fit.floor * fit.style.middle,
                 {.opacity = 0.8 + 0.2 * std::sin(frame.seconds * glow_rate)});
  const double gap = gap_of(frame, at);
  // A shut slider stops short of the floor, to leave room for its pull.
  const double slide = fit.style.gap_height * std::min(1 - gap, 0.5);
  cut.pose = {{.piece = "gap", .height = gap}, {.piece = "slider", .shift = {0, slide}}};
  frame.show(frame.workshop().art(fit.style.open, cut), at);
}

}  // namespace

void draw_zipper_stops(Frame& frame) {
  const std::vector<physics::Cell>& stops = frame.room.plan().track.stops;
  for (int stop = frame.state.zipper.stops_reached; stop < std::ssize(stops); ++stop) {
    frame.decorate(frame.workshop().art("parts/zipper_stop", {.outline_width = 0, .shadow = Shadow::flat}),
                   centre_of(stops[stop]));
  }
}

void draw_zipper(Frame& frame) {
  const world::Room& room = frame.room;
  const world::ZipperState& zipper = frame.state.zipper;
  const Fit fit =
      zipper.running_for > 0 ? Fit{pouch, room.plan().gravity} : fit_in(room, zipper_rest(room, zipper.stops_reached));
  const Vec2 at =
      lerp(zipper_position(room, frame.before), zipper_position(room, frame.state), frame.blend) + fit.shift;
  const Cut cut{.degrees = standing_degrees(fit.floor), .size = fit.size, .shadow = Shadow::close};
  if (is_zipper_open(room, frame.state)) {
    draw_open(frame, fit, cut, at);
  } else {
    frame.show(frame.workshop().art(fit.style.shut, cut), at);
  }
}

}  // namespace qs::render
