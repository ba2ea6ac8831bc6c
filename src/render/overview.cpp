#include "quarterstitch/render/overview.hpp"

#include <algorithm>
#include <cmath>

#include "hud/wants.hpp"
#include "sprites/ring.hpp"

namespace qs::render {

namespace {

// The radii of the rings, in design units.
constexpr double round_the_runner = 30;
constexpr double round_a_want = 17;
constexpr std::uint32_t runners_ring = 0x5fe0e6;

/// `box` in shares of `frame`.
Box within(const Box& box, const Box& frame) {
  const Vec2 size = frame.max - frame.min;
  const auto share = [&](Vec2 point) {
    return Vec2{(point.x - frame.min.x) / size.x, (point.y - frame.min.y) / size.y};
  };
  return {share(box.min), share(box.max)};
}

}  // namespace

Overview::Overview(Graphics& graphics, const world::Room& room)
    : graphics_(graphics),
      room_(room),
      inset_(graphics, room.bounds().max, graphics.size()),
      view_(inset_.graphics(), room) {
  view_.set_hud_shown(false);
  view_.set_turn_cue_shown(false);
}

Box Overview::whole() { return {view_.origin(), view_.origin() + inset_.graphics().size()}; }

void Overview::paint(const world::State& state, const KeyNames& keys) {
  view_.set_key_names(keys);
  inset_.paint(graphics_.size(), [&] { view_.draw(state); });
}

void Overview::draw(const world::State& state, const KeyNames& keys) {
  paint(state, keys);
  inset_.picture().draw(graphics_, {{}, graphics_.size()});

  const double shrink = graphics_.size().x / inset_.graphics().size().x;
  clearance_ = {.output = graphics_.size()};
  for (const Box& box : view_.clearance().fixed) clearance_.fixed.push_back({box.min * shrink, box.max * shrink});
  const auto draw_ring = [&](Vec2 point, double radius, std::uint32_t colour) {
    const Vec2 at = (point - view_.origin()) * shrink;
    ring(graphics_.sprites(), radius, colour).draw(graphics_.sprites().pixel(at));
    clearance_.fixed.push_back(square(at, 2 * radius));
  };
  for (const Want& want : wants_in(room_, state))
    draw_ring(want.at, std::round(std::max(round_a_want, round_the_runner * shrink)), ring_orange);
  draw_ring(state.runner.position, round_the_runner, runners_ring);
}

void Overview::draw_zooming(double closeness, const Snapshot& close, Vec2 origin) {
  const Box near{origin, origin + graphics_.size()};
  const Box seen{lerp(whole().min, near.min, closeness), lerp(whole().max, near.max, closeness)};
  const Vec2 output = graphics_.size();
  inset_.picture().draw(graphics_, {{}, output}, within(seen, whole()));
  // Enlarged, the small picture is a blur, so the sharp one grows over it.
  const Box sharp = within(near, seen);
  close.draw(graphics_,
             {{sharp.min.x * output.x, sharp.min.y * output.y}, {sharp.max.x * output.x, sharp.max.y * output.y}});
}

}  // namespace qs::render
