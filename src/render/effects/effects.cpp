#include "effects/effects.hpp"

#include <cmath>

#include "effects/bursts.hpp"

namespace qs::render {
namespace {

using physics::Cell;
using world::Event;
using world::Tile;

constexpr Ripples::Kind turn_ripple{.reach = 620, .life = 0.6, .stitches = 72, .rings = 3, .colour = 0xffb066};
constexpr Ripples::Kind reward_ring{.reach = 46, .life = 0.32, .stitches = 12, .colour = 0xffd04a};
constexpr Ripples::Kind opening_ring{.reach = 120, .life = 0.55, .stitches = 22, .rings = 2, .colour = 0xffd04a};
constexpr Ripples::Kind calm_ring{.reach = 70, .life = 0.45, .stitches = 16, .colour = 0x9fe8ee};

constexpr double soft_landing = 120;  // px/s: raises no lint
constexpr double hard_landing = 700;  // px/s
constexpr double thud_slowing = 100;  // px/s lost in one tick: the body has hit something
constexpr double puff_lift = 0.4;     // Away from the floor, for each px along it.
constexpr double puff_spacing = 8;    // px from the middle of the foot
constexpr double shake_seconds = 0.22;
constexpr Vec2 shake_rate{95, 71};  // radians a second

Vec2 foot_of(Vec2 position, Vec2 floor) { return position + floor * reach(physics::body_box({}), floor); }

}  // namespace

void Effects::on_tick(const Tick& tick, const Box& view) {
  specks_.forget_spent(tick.now);
  ripples_.forget_spent(tick.now);
  answer_runner(tick);
  answer_pickups(tick);
  answer_parts(tick, view);
  if (tick.events.has(Event::thud)) answer_bodies(tick);
}

void Effects::answer_runner(const Tick& tick) {
  const physics::Runner& runner = tick.after.runner;
  const Vec2 floor = runner.gravity;
  const double fall = dot(tick.before.runner.velocity, floor);
  if (tick.events.has(Event::jump)) puff(tick, bursts::lint, foot_of(tick.before.runner.position, floor), floor);
  if (tick.events.has(Event::land) && fall > soft_landing) {
    puff(tick, fall > hard_landing ? bursts::heavy_lint : bursts::lint, foot_of(runner.position, floor), floor);
  }
  if (tick.events.has(Event::turn)) ripples_.start(turn_ripple, runner.position, tick.now);
  if (tick.events.has(Event::splash)) toss(tick, bursts::spray, runner.position);
  if (tick.events.has(Event::unravel)) shaken_at_ = tick.now;
  if (tick.events.has(Event::clear)) {
    const Vec2 ground = floor_beside(tick.room.plan(), physics::cell_at(runner.position)).value_or(floor);
    specks_.scatter(bursts::confetti, runner.position, -ground, floor, tick.now);
  }
}

void Effects::answer_pickups(const Tick& tick) {
  const auto celebrate = [&](Event event, Tile tile, const Burst& burst, const Ripples::Kind& ring) {
    if (!tick.events.has(event)) return;
    tick.for_each_won(tile, [&](Cell cell) {
      toss(tick, burst, centre_of(cell));
      ripples_.start(ring, centre_of(cell), tick.now);
    });
  };
  celebrate(Event::button, Tile::button, bursts::glints, reward_ring);
  celebrate(Event::spool, Tile::spool, bursts::unwinding, reward_ring);
  celebrate(Event::pad, Tile::pad, bursts::glints, calm_ring);
  if (tick.events.has(Event::thimble)) {
    const Vec2 thimble = centre_of(tick.room.thimble().value());
    toss(tick, bursts::glints, thimble);
    ripples_.start(reward_ring, thimble, tick.now);
  }

  if (tick.events.has(Event::bank) && tick.after.bank.flower) {
    const Vec2 flower = centre_of(tick.room.flowers()[*tick.after.bank.flower]);
    toss(tick, bursts::petals, flower);
    ripples_.start(calm_ring, flower, tick.now);
  }
}

void Effects::answer_parts(const Tick& tick, const Box& view) {
  const world::Room& room = tick.room;
  if (tick.events.has(Event::zipper_open)) ripples_.start(opening_ring, centre_of(room.zipper()), tick.now);
  if (tick.events.has(Event::gate_open)) {
    for_each_cell(view, [&](Cell cell) {
      if (room.tile(cell) == Tile::gate) toss(tick, bursts::gate_scraps, centre_of(cell));
    });
  }
  if (tick.events.has(Event::patch_gone)) {
    for (const Cell cell : room.patches()) {
      const int index = room.index_at(cell);
      if (is_patch_gone(room, tick.before, index) || !is_patch_gone(room, tick.after, index)) continue;
      toss(tick, bursts::patch_scraps, centre_of(cell));
    }
  }
  if (!tick.events.has(Event::popup)) return;
  for (int index = 0; index < std::ssize(room.plan().popups); ++index) {
    if (is_popup_standing(room, tick.before, index) || !is_popup_standing(room, tick.after, index)) continue;
    const world::Popup& popup = room.plan().popups[index];
    for_each_cell(view, [&](Cell cell) {
      if (room.tile(cell) == Tile::cloth || !contains(box_of(popup.area), centre_of(cell))) return;
      specks_.scatter(bursts::lint, foot_of(centre_of(cell), -popup.points), popup.points, -popup.points, tick.now);
    });
  }
}

void Effects::answer_bodies(const Tick& tick) {
  const Vec2 floor = tick.after.runner.gravity;
  for (std::size_t index = 0; index < tick.after.bodies.size(); ++index) {
    const world::LooseBody& body = tick.after.bodies[index];
    if (dot(tick.before.bodies[index].velocity - body.velocity, floor) < thud_slowing) continue;
    puff(tick, bursts::heavy_lint, foot_of(body.position, floor), floor);
  }
}

void Effects::puff(const Tick& tick, const Burst& burst, Vec2 foot, Vec2 floor) {
  for (const Vec2 side : {physics::tangent(floor), -physics::tangent(floor)}) {
    specks_.scatter(burst, foot + side * puff_spacing, side - floor * puff_lift, floor, tick.now);
  }
}

void Effects::toss(const Tick& tick, const Burst& burst, Vec2 from) {
  const Vec2 gravity = tick.after.runner.gravity;
  specks_.scatter(burst, from, -gravity, gravity, tick.now);
}

void Effects::draw_behind_parts(const Frame& frame) const {
  if (frame.look().flashes) ripples_.draw(frame);
}

Vec2 Effects::shake(double seconds) const {
  const double age = shaken_at_ ? seconds - *shaken_at_ : shake_seconds;
  const double size = shake_reach * std::clamp(1 - age / shake_seconds, 0.0, 1.0);
  return Vec2{std::sin(age * shake_rate.x), std::cos(age * shake_rate.y)} * size;
}

}  // namespace qs::render
