#include "parts/zipper.hpp"

#include <algorithm>

#include "parts/parts.hpp"
#include "quarterstitch/render/paint.hpp"
#include "runner/motion.hpp"

namespace qs::render {
namespace {

using physics::tile_size;

constexpr Vec2 arch_size{64, 86};       // px: more than its cell, so it has to make way for cloth.
constexpr double roomy_pouch = 1.35;    // Its size with air all round.
constexpr double greeting_range = 200;  // px: from here it unzips further as the runner comes.
constexpr double ajar = 0.85;           // Of the full gap, until then.
constexpr double least_gap = 0.05;
constexpr int gap_steps = 14;
constexpr double slider_travel = 0.55;  // Of the gap's height.
constexpr double unzip_seconds = 0.35;
constexpr double glow_rate = 3;  // radians a second

constexpr double rattle_degrees = 9;
constexpr double rattle_rate = 52;  // radians a second
constexpr double rattle_seconds = 0.5;

constexpr double mouth_depth = 4;    // px below its cell's centre: where the runner goes in.
constexpr double zip_starts = 0.27;  // s after a clear
constexpr double zip_seconds = 0.2;
constexpr double gulp_stretch = 0.13;
constexpr int glint_count = 10;
constexpr double glint_reach = 78;  // px
constexpr double glint_seconds = 0.45;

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

/// Where the zipper is in this frame, and how its sprite is made.
struct Placed {
  Fit fit;
  Vec2 at;
  SpriteOptions options;
};

Placed placed_in(const Frame& frame) {
  const world::Room& room = frame.room;
  const world::ZipperState& zipper = frame.state.zipper;
  const Fit fit =
      zipper.running_for > 0 ? Fit{pouch, room.plan().gravity} : fit_in(room, zipper_rest(room, zipper.stops_reached));
  return {fit,
          lerp(zipper_position(room, frame.before), zipper_position(room, frame.state), frame.blend) + fit.shift,
          {.degrees = standing_degrees(fit.floor), .size = fit.size, .shadow = Shadow::close}};
}

/// How far it is unzipped, from 0 to 1. On the run it cannot be entered, so it zips itself up.
double gap_of(const Frame& frame, Vec2 at) {
  if (frame.state.zipper.running_for > 0) return 0;
  const double nearness = std::clamp(2 - 2 * length(at - frame.state.runner.position) / greeting_range, 0.0, 1.0);
  return std::lerp(ajar, 1, nearness) * frame.changes.progress(frame.room.zipper(), frame.seconds, unzip_seconds);
}

Pose unzipped_by(const Style& style, int steps) {
  const double gap = std::max(least_gap, 1.0 * steps / gap_steps);
  // A shut slider stops short of the floor, to leave room for its pull.
  return {{.piece = "gap", .height = gap},
          {.piece = "slider", .shift = {0, style.gap_height * (1 - gap) * slider_travel}}};
}

void sew_gaps_ahead(const Frame& frame, const Placed& zipper) {
  if (!is_in_motion(frame)) return;
  frame.sprites().sew_ahead(zipper.fit.style.open, zipper.options, [&] {
    std::vector<Pose> poses;
    for (int steps = gap_steps; steps >= 0; --steps) poses.push_back(unzipped_by(zipper.fit.style, steps));
    return poses;
  });
}

void draw_glow(const Frame& frame, const Placed& zipper, double strength) {
  const Fit& fit = zipper.fit;
  const SpriteOptions light{
      .size = fit.style.middle > 0 ? 1.3 : 0.75 * fit.size, .outline_width = 0, .shadow = Shadow::none};
  frame.decorate(frame.sprites().art("parts/zipper_glow", light), zipper.at - fit.floor * fit.style.middle,
                 {.opacity = strength * (0.8 + 0.2 * std::sin(frame.seconds * glow_rate))});
}

const Sprite& open_sprite(const Frame& frame, const Placed& zipper, double gap) {
  SpriteOptions options = zipper.options;
  options.pose = unzipped_by(zipper.fit.style, static_cast<int>(std::lround(gap * gap_steps)));
  return frame.sprites().art(zipper.fit.style.open, options);
}

/// In degrees.
double rattle_in(const Frame& frame) {
  const std::optional<double> age = frame.changes.since_rattle(frame.seconds);
  if (!age || !frame.look().shake) return 0;
  return rattle_degrees * (1 - share_of(*age, rattle_seconds)) * std::sin(*age * rattle_rate);
}

/// A ring of glints flies out as it shuts. `progress` runs from 0 to 1.
void draw_glints(const Frame& frame, Vec2 centre, double progress) {
  if (!frame.look().flashes || progress <= 0 || progress >= 1) return;
  const Sprite& glint = frame.sprites().art("parts/sparkle", {.outline_width = 0, .shadow = Shadow::none});
  for (int index = 0; index < glint_count; ++index) {
    const double reach = glint_reach * std::lerp(0.4, index % 2 == 0 ? 1 : 0.72, ease_out(progress));
    frame.decorate(glint, centre + heading(full_circle * index / glint_count) * reach, {.size = 1.3 * arc(progress)});
  }
}

}  // namespace

Box zipper_bounds(const world::Room& room, physics::Cell cell) {
  const Fit fit = fit_in(room, cell);
  const Vec2 size = (fit.style.middle > 0 ? arch_size : Vec2{tile_size, tile_size}) * fit.size;
  const Vec2 foot = centre_of(cell) + fit.shift + fit.floor * (tile_size / 2 * fit.size);
  return box_around(foot + physics::join({-size.x / 2, 0}, fit.floor),
                    foot + physics::join({size.x / 2, -size.y}, fit.floor), 0);
}

void draw_zipper_stops(Frame& frame) {
  const std::vector<physics::Cell>& stops = frame.room.plan().track.stops;
  for (int stop = frame.state.zipper.stops_reached; stop < std::ssize(stops); ++stop) {
    frame.decorate(frame.sprites().art("parts/zipper_stop", {.outline_width = 0, .shadow = Shadow::flat}),
                   centre_of(stops[stop]));
  }
}

void draw_zipper(Frame& frame) {
  if (frame.state.phase == world::Phase::cleared) return;
  const Placed zipper = placed_in(frame);
  sew_gaps_ahead(frame, zipper);
  if (is_zipper_open(frame.room, frame.state)) {
    draw_glow(frame, zipper, 1);
    frame.show(open_sprite(frame, zipper, gap_of(frame, zipper.at)), zipper.at);
  } else {
    frame.show(frame.sprites().art(zipper.fit.style.shut, zipper.options), zipper.at, {.degrees = rattle_in(frame)});
  }
}

Vec2 draw_zipper_closing(Frame& frame, double seconds) {
  const Placed zipper = placed_in(frame);
  const Vec2 floor = zipper.fit.floor;
  const double zipped = share_of(seconds - zip_starts, zip_seconds);
  const double since_shut = seconds - zip_starts - zip_seconds;
  const double gulp = since_shut < 0 ? gulp_stretch * arc(share_of(seconds, zip_starts + zip_seconds))
                                     : -gulp_stretch * wobble(since_shut);
  draw_glow(frame, zipper, 1 - zipped);
  frame.show(open_sprite(frame, zipper, 1 - zipped * zipped), zipper.at - floor * (gulp * tile_size / 2),
             {.stretch = stretch_along(floor, gulp)});
  draw_glints(frame, zipper.at - floor * zipper.fit.style.middle, since_shut / glint_seconds);
  return zipper.at + floor * mouth_depth;
}

}  // namespace qs::render
