#include "parts/gusts.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "quarterstitch/render/paint.hpp"
#include "scenery/zone_cover.hpp"

namespace qs::render {
namespace {

using physics::Cell;

constexpr double shortest_shown_period = 0.7;  // s: any faster, and the signs would flash three times a second.
constexpr double least_gust = 0.2;             // Of the swing: what must be left of it against the steady push.
constexpr double warning_fade = 0.3;           // Of the time that a warning stays once its gust has begun.

constexpr Cell vane_spacing{8, 7};
constexpr double lane_offset = 14;  // px from a vane to its sock, and to its chevrons
constexpr int chevron_count = 3;
constexpr double chevron_gap = 14;       // px
constexpr double chevron_approach = 10;  // px that each slides as it appears
constexpr double sock_droop = 0.3;       // Of the strongest push: the weight that makes a slack sock hang.
constexpr double slack_sock = 0.56;      // Of its full length.
constexpr double sock_steps = 4;         // Each length and each tilt is a sprite of its own.
constexpr double vane_degrees_step = 15;

/// For a drawing that points down.
SpriteOptions pointing(Vec2 way, double height = 1) {
  const double degrees = std::atan2(-way.x, way.y) * 180 / std::numbers::pi;
  const Joint tilt{
      .piece = "vane", .degrees = std::round(degrees / vane_degrees_step) * vane_degrees_step, .height = height};
  return {.outline_width = 0, .shadow = Shadow::none, .pose = {tilt}};
}

SpriteOptions sock_in(const world::Zone& zone, physics::Ticks age) {
  const Vec2 push = push_of(zone, age) * (1 / std::max(length(zone.push + zone.gust), length(zone.push - zone.gust)));
  const double strength = std::round(length(push) * sock_steps) / sock_steps;
  return pointing(push + physics::down * (sock_droop * (1 - strength)), std::lerp(slack_sock, 1, strength));
}

/// The free cell of a block with the most free cells round it, and of those the nearest to the middle.
std::optional<Cell> vane_cell(const Frame& frame, const world::Zone& zone, const Box& block) {
  const Box area = box_of(zone.area);
  const auto is_free = [&](Cell cell) {
    return frame.room.tile(cell) == world::Tile::air && contains(area, centre_of(cell));
  };
  std::optional<Cell> best;
  double best_score = 0;
  for_each_cell(block, [&](Cell cell) {
    if (!is_free(cell)) return;
    double score = 1 / (2 + length(centre_of(cell) - centre_of(block)));
    for (const Vec2 side : physics::directions) {
      const Cell next = neighbour(cell, side);
      if (is_free(next)) score += dot(side, zone.gust) != 0 ? 4 : 2;
      if (is_free(neighbour(next, {-side.y, side.x}))) score += 1;
    }
    if (score <= best_score) return;
    best = cell;
    best_score = score;
  });
  return best;
}

/// Calls `visit(point)` for each vane in view: one to a block of the zone, so that there is always one near the runner.
template <class Visit>
void for_each_vane(const Frame& frame, const world::Zone& zone, Visit&& visit) {
  const world::Area& area = zone.area;
  const int across = (area.width + vane_spacing.column - 1) / vane_spacing.column;
  const int down = (area.height + vane_spacing.row - 1) / vane_spacing.row;
  const auto corner = [&](int column, int row) {
    return box_of(Cell{area.column + column * area.width / across, area.row + row * area.height / down}).min;
  };
  const Box view = frame.view(physics::tile_size);
  if (!overlaps(box_of(area), view)) return;
  for_each_pixel({0, 0, across, down}, [&](int column, int row) {
    const Box block{corner(column, row), corner(column + 1, row + 1)};
    const std::optional<Cell> cell = overlaps(block, view) ? vane_cell(frame, zone, block) : std::nullopt;
    if (!cell) return;
    // Of like zones that overlap, the last shows for them all.
    const ZoneCover cover(frame.room.plan().zones, *cell);
    if (cover.of(zone.type) == &zone || !cover.continues(zone)) visit(centre_of(*cell));
  });
}

/// They come one after another, from upwind. Each fades in and stays, so none flashes.
void draw_chevrons(const Frame& frame, const GustWarning& warning, Vec2 middle) {
  const Sprite& chevron = frame.sprites().art("zones/gust", pointing(warning.way));
  for (int index = 0; index < chevron_count; ++index) {
    const double arrived = std::min(1.0, 2 * (warning.gathered * chevron_count - index));
    if (arrived <= 0) return;
    const double approach = frame.look().backdrop_motion ? chevron_approach * (1 - arrived) : 0;
    frame.decorate(chevron, middle + warning.way * (chevron_gap * (index - (chevron_count - 1) / 2.0) - approach),
                   {.opacity = arrived * warning.left});
  }
}

}  // namespace

GustWarning gust_warning(const world::Zone& zone, physics::Ticks age) {
  const double swing = length(zone.gust);
  if (swing == 0) return {};
  // The swing turns every half period, and each turn's warning must be over before the next one's starts.
  const double half = zone.period / 2;
  const double lead = std::min(gust_warning_seconds, 0.8 * half);
  const double stay = std::min(half / 2, half - lead);
  const double seconds = physics::to_seconds(age);
  const int turn = floor_to_int((seconds + lead) / half);
  const double since = seconds - turn * half;
  const Vec2 way = zone.gust * ((turn % 2 == 0 ? 1 : -1) / swing);
  if (since >= stay || swing + dot(zone.push, way) < least_gust * swing) return {};
  return {way, std::min(1.0, 1 + since / lead), std::min(1.0, (stay - since) / (warning_fade * stay))};
}

void draw_gusts(const Frame& frame, const world::Zone& zone) {
  if (!pushes(zone.type) || zone.gust == Vec2{} || zone.period < shortest_shown_period) return;
  const GustWarning warning = gust_warning(zone, frame.state.age);
  const SpriteOptions sock = sock_in(zone, frame.state.age);
  // Side by side, the sock below, since it may still blow against the gust that is coming.
  const Vec2 across = Vec2{-zone.gust.y, zone.gust.x} * (lane_offset / length(zone.gust));
  const Vec2 aside = across.y < 0 ? -across : across;
  for_each_vane(frame, zone, [&](Vec2 vane) {
    frame.decorate(frame.sprites().art("zones/windsock", sock), vane + aside);
    if (warning.left > 0) draw_chevrons(frame, warning, vane - aside);
  });
}

}  // namespace qs::render
