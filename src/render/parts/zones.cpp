#include <numbers>

#include "parts/gusts.hpp"
#include "parts/parts.hpp"
#include "quarterstitch/render/paint.hpp"
#include "scenery/layers.hpp"
#include "scenery/zone_cover.hpp"

// What moves in a zone: a sparse, endless lattice of motes that slides behind it. The rest is in the scenery.
namespace qs::render {
namespace {

using world::Zone;
using world::ZoneType;

constexpr double full_turn = 2 * std::numbers::pi;
constexpr double fade_distance = 6;  // px over which a mote fades as it nears cloth or its zone's edge
constexpr double top_speed = 700;    // px/s: any faster and the eye loses the direction
constexpr double degrees_step = 5;   // Each tilt is a sprite of its own.
constexpr double sway_rate = 2.2;    // radians a second

struct Motes {
  ZoneType type;
  std::string_view art;
  double radius = 0;    ///< px
  double spacing = 0;   ///< px
  Vec2 drift;           ///< px/s, with no push.
  double response = 0;  ///< px/s more for each px/s^2 of push. Motes that respond point the way that they go.
  double sway = 0;      ///< px from side to side.
  double flutter = 0;   ///< Degrees either way.
  bool twinkles = false;
};

constexpr std::array all_motes{
    Motes{.type = ZoneType::water, .art = "zones/bubble", .radius = 6, .spacing = 100, .drift = {0, -26}, .sway = 4},
    Motes{.type = ZoneType::night, .art = "zones/star", .radius = 8, .spacing = 100, .twinkles = true},
    Motes{.type = ZoneType::frost, .art = "zones/flake", .radius = 7, .spacing = 110, .drift = {0, 16}, .sway = 6},
    Motes{.type = ZoneType::wind, .art = "zones/sand", .radius = 14, .spacing = 90, .response = 0.25},
    Motes{.type = ZoneType::draft,
          .art = "zones/leaf",
          .radius = 11,
          .spacing = 84,
          .response = 0.08,
          .sway = 6,
          .flutter = 30},
    Motes{
        .type = ZoneType::rain, .art = "zones/drop", .radius = 12, .spacing = 104, .drift = {0, 380}, .response = 0.3},
};

struct Flow {
  Vec2 travelled;
  Vec2 velocity;
};

double drift_seconds(const Frame& frame) { return frame.look().backdrop_motion ? frame.seconds : 0; }

Flow flow_of(const Frame& frame, const Zone& zone, const Motes& motes) {
  if (motes.response == 0) return {motes.drift * drift_seconds(frame), {}};
  const double response = std::min(motes.response, top_speed / std::max(1.0, length(zone.push) + length(zone.gust)));
  const double age = std::lerp(frame.before.age, frame.state.age, frame.blend) * physics::tick_seconds;
  const double gusted = (1 - std::cos(full_turn * age / zone.period)) * zone.period / full_turn;  // The sine, summed.
  const Vec2 travelled = (motes.drift + zone.push * response) * frame.seconds + zone.gust * (gusted * response);
  // Motes that stand still go on pointing along the push: the player needs it.
  return {frame.look().backdrop_motion ? travelled : Vec2{}, motes.drift + push_of(zone, frame.state.age) * response};
}

/// 1 well inside the zone's air, falling to 0 before a mote there would touch cloth or leave the zone.
double clearance(const Frame& frame, const Zone& zone, Vec2 point, double radius) {
  double nearest = radius + fade_distance;
  for_each_cell(square(point, 2 * nearest), [&](Cell cell) {
    const bool inside = (pushes(zone.type) && contains(box_of(zone.area), centre_of(cell))) ||
                        ZoneCover(frame.room.plan().zones, cell).continues(zone);
    if (inside && frame.room.tile(cell) != world::Tile::cloth) return;
    const Box box = box_of(cell);
    const Vec2 closest{std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)};
    nearest = std::min(nearest, length(point - closest));
  });
  return (nearest - radius) / fade_distance;
}

/// Zones that join share one lattice, so where they overlap only the last draws it.
bool owns(const Frame& frame, const Zone& zone, Vec2 point) {
  const Cell cell = physics::cell_at(point);
  if (!contains(box_of(zone.area), centre_of(cell))) return false;
  const ZoneCover cover(frame.room.plan().zones, cell);
  return cover.of(zone.type) == &zone || (pushes(zone.type) && !cover.continues(zone));
}

void draw_mote(const Frame& frame, const Zone& zone, const Motes& motes, Vec2 place, double angle, double beat) {
  const Vec2 across = motes.response > 0 ? heading(angle + full_turn / 4) : Vec2{1, 0};
  const Vec2 at = place + across * (motes.sway * std::sin(beat));
  if (!contains(frame.view(motes.radius), at) || !owns(frame, zone, at)) return;
  const double opacity = clearance(frame, zone, at, motes.radius) * (motes.twinkles ? 0.6 + 0.4 * std::cos(beat) : 1);
  if (opacity <= 0) return;

  const double degrees = angle * 360 / full_turn + motes.flutter * std::cos(beat);
  const Joint tilt{.piece = "mote", .degrees = std::round(degrees / degrees_step) * degrees_step};
  const SpriteOptions options{.outline = 0xffffff, .outline_width = 0, .shadow = Shadow::none, .pose = {tilt}};
  frame.decorate(frame.sprites().art(motes.art, options), at, {.opacity = opacity});
}

void draw_motes(const Frame& frame, const Zone& zone, const Motes& motes) {
  const Box area = box_of(zone.area);
  const Box view = frame.view(motes.radius);
  if (!overlaps(area, view)) return;
  const Flow flow = flow_of(frame, zone, motes);
  const double angle = std::atan2(flow.velocity.y, flow.velocity.x);
  const Box shown = intersection(area, view);
  const Box sites = box_around(shown.min - flow.travelled, shown.max - flow.travelled, motes.spacing);
  for_each_step(sites.min.y, sites.max.y, motes.spacing, [&](int row) {
    for_each_step(sites.min.x, sites.max.x, motes.spacing, [&](int column) {
      Dice dice(hash(hash(column, row), static_cast<std::uint32_t>(motes.spacing)));
      const Vec2 place = Vec2{1.0 * column, 1.0 * row} * motes.spacing + dice.offset(motes.spacing * 0.42);
      draw_mote(frame, zone, motes, place + flow.travelled, angle,
                drift_seconds(frame) * sway_rate + dice.between(0, full_turn));
    });
  });
}

}  // namespace

void draw_zones(Frame& frame) {
  for (const Zone& zone : frame.room.plan().zones) {
    for (const Motes& motes : all_motes) {
      if (motes.type == zone.type) draw_motes(frame, zone, motes);
    }
  }
  for (const Zone& zone : frame.room.plan().zones) draw_gusts(frame, zone);
}

}  // namespace qs::render
