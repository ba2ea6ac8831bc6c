#include "hud/wants.hpp"

#include <algorithm>
#include <cmath>

#include "parts/sparkle.hpp"
#include "parts/zipper.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/render/labels.hpp"
#include "quarterstitch/render/theme.hpp"
#include "runner/motion.hpp"
#include "sprites/ring.hpp"

namespace qs::render {

namespace {

using world::Tile;

// In px, which are design units.
constexpr double halo_radius = 27;
constexpr double halo_swell = 0.18;
constexpr double halo_rate = 9;      // radians a second
constexpr double call_speed = 1500;  // px/s: the rings appear as the call reaches them.
constexpr double call_spacing = 30;
constexpr std::size_t most_called = 4;
constexpr double answer_fade = 0.3;  // s
constexpr double words_gap = 30;

constexpr Box marker_margins{{32, 70}, {32, 32}};  // Under the labels along the top.
constexpr double beside_the_dial = 60;
constexpr double marker_size = 44;
constexpr double marker_step = 10;  // Degrees. Each tilt is a sprite of its own, which is far quicker than turning one.
constexpr std::size_t most_markers = 3;
constexpr double faded_marker_opacity = 0.25;

/// A line of glints from the zipper to something that it lacks.
void draw_call(const Frame& frame, Vec2 from, Vec2 to, double reach) {
  const double distance = length(to - from);
  const Box view = frame.view(0);
  for (int glint = 2; glint * call_spacing < std::min(reach, distance - halo_radius); ++glint) {
    const Vec2 at = lerp(from, to, glint * call_spacing / distance);
    if (contains(view, at)) draw_sparkle(frame, at, 0.7);
  }
}

std::vector<Tag> lacks_of(const Frame& frame) {
  std::vector<Tag> tags;
  if (const int buttons = frame.room.button_count() - frame.state.haul.buttons; buttons > 0)
    tags.push_back({Tag::Kind::words, counted(buttons, "Shut: {} button to find", "Shut: {} buttons to find")});
  if (const int pads = frame.room.pad_count() - frame.state.haul.pads; pads > 0) {
    tags.push_back({Tag::Kind::words, tags.empty() ? counted(pads, "Shut: {} pad to press", "Shut: {} pads to press")
                                                   : counted(pads, "and {} pad to press", "and {} pads to press")});
  }
  return tags;
}

/// Where the line from the middle of a box to a point outside it leaves it.
Vec2 on_edge(const Box& box, Vec2 point) {
  const Vec2 half = (box.max - box.min) * 0.5;
  const Vec2 way = point - centre_of(box);
  return centre_of(box) + way * (1 / std::max(std::abs(way.x) / half.x, std::abs(way.y) / half.y));
}

}  // namespace

std::vector<Want> wants_in(const world::Room& room, const world::State& state) {
  std::vector<Want> wants;
  for (const world::Pickup& pickup : room.pickups()) {
    if (pickup.tile != Tile::spool && state.pickups[room.index_at(pickup.cell)] == world::PickupState::waiting)
      wants.push_back({centre_of(pickup.cell), pickup.tile});
  }
  if (wants.empty() && room.zipper() != world::far_off) wants.push_back({zipper_position(room, state), Tile::zipper});
  std::ranges::stable_sort(wants, {}, [&](const Want& want) { return length(want.at - state.runner.position); });
  return wants;
}

const Sprite& icon_of(SpriteCache& sprites, Tile tile) {
  SpriteOptions options{.outline_width = 0.7, .shadow = Shadow::none};
  if (tile == Tile::pad) return sprites.art("hud/pad", options);
  options.size = button_icon_size;
  if (tile == Tile::zipper) return sprites.art("parts/zipper_pouch_open", options);
  options.outline = tile == Tile::thimble ? thimble_rim : 0x7a4410;
  return sprites.art(tile == Tile::thimble ? "parts/thimble" : "parts/button", options);
}

void draw_zippers_answer(const Frame& frame, Clearance& clearance) {
  const std::optional<double> age = frame.changes.since_rattle(frame.seconds);
  if (!age || frame.state.phase != world::Phase::playing) return;
  const bool moves = frame.look().backdrop_motion;
  const Vec2 zipper = centre_of(frame.room.zipper());
  const double reach = call_speed * (moves ? *age : Changes::answer_seconds);
  const Placing placing{.opacity = share_of(Changes::answer_seconds - *age, answer_fade),
                        .size = 1 + (moves ? halo_swell * std::abs(std::sin(*age * halo_rate / 2)) : 0)};
  const std::vector<Want> wants = wants_in(frame.room, frame.state);
  for (std::size_t index = 0; index < wants.size(); ++index) {
    const Vec2 at = wants[index].at;
    if (index < most_called && frame.look().flashes && placing.opacity == 1) draw_call(frame, zipper, at, reach);
    if (length(at - zipper) <= reach && contains(frame.view(halo_radius), at))
      frame.decorate(ring(frame.sprites(), halo_radius, ring_orange), at, placing);
  }
  const Box bounds = zipper_bounds(frame.room, frame.room.zipper());
  draw_ribbon_near(frame.graphics, lacks_of(frame), Vec2{zipper.x, bounds.min.y - words_gap} - frame.view(0).min,
                   clearance);
}

void draw_edge_markers(const Frame& frame, const Clearance& clearance) {
  if (!clearance.scrolls || frame.state.phase != world::Phase::playing) return;
  SpriteCache& sprites = frame.sprites();
  const Box view = frame.view(0);
  const Box rim{marker_margins.min, clearance.output - marker_margins.max};
  std::vector<Box> placed;
  for (const Want& want : wants_in(frame.room, frame.state)) {
    if (contains(view, want.at)) continue;
    Vec2 at = on_edge(rim, want.at - view.min);
    if (const double aside = at.x - clearance.output.x / 2;
        at.y < centre_of(rim).y && std::abs(aside) < beside_the_dial)
      at.x += std::copysign(beside_the_dial, aside) - aside;
    const Box box = square(at, marker_size);
    if (std::ranges::any_of(placed, [&](const Box& other) { return overlaps(box, other); })) continue;
    const Vec2 way = want.at - view.min - at;
    const double opacity = clearance.hides(box) ? faded_marker_opacity : 1;
    const double degrees = std::atan2(way.y, way.x) * 360 / full_circle;
    const Joint tilt{.piece = "pin", .degrees = std::round(degrees / marker_step) * marker_step};
    sprites.art("hud/marker", {.shadow = Shadow::none, .pose = {tilt}}).draw(sprites.pixel(at), {.opacity = opacity});
    icon_of(sprites, want.tile).draw(sprites.pixel(at), {.opacity = opacity});
    placed.push_back(box);
    if (placed.size() == most_markers) return;
  }
}

}  // namespace qs::render
