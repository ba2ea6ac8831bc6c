#include "quarterstitch/render/room_view.hpp"

#include <cmath>
#include <optional>

#include "camera.hpp"
#include "effects/effects.hpp"
#include "hud/air_turns.hpp"
#include "hud/hud.hpp"
#include "hud/survey.hpp"
#include "hud/wants.hpp"
#include "parts/parts.hpp"
#include "runner/runner_view.hpp"
#include "scenery_view.hpp"

namespace qs::render {
namespace {

/// Whether the runner was put somewhere else, rather than moved there.
bool is_cut(const world::State& before, const world::State& after) {
  const bool respawned = before.phase != world::Phase::playing && after.phase == world::Phase::playing;
  const bool rewound = after.clock == before.clock - 1;
  if (rewound) return before.phase == world::Phase::playing && after.phase != world::Phase::playing;
  return respawned || after.clock < before.clock;
}

Vec2 respawn_point(const world::Room& room, const world::State& state) {
  return centre_of(state.bank.flower ? room.flowers()[*state.bank.flower] : room.start());
}

static_assert(Effects::shake_reach <= Chunks::bleed, "a shake must not uncover the output's edge");

}  // namespace

struct RoomView::Layers {
  Graphics& graphics;
  const world::Room& room;
  KeyNames keys;
  Camera camera;
  RunnerView runner;
  RunnerView ghost;
  Changes changes;
  Hud hud;
  Effects effects;
  SceneryView scenery{graphics, room};
  physics::Ticks ticks = 0;
  PixelRect view;
  Clearance clearance;
  bool hud_shown = true;
  bool turn_cue_shown = true;

  PixelRect view_of(const Camera& through, Vec2 focus, double blend) const {
    const SDL_Point origin = graphics.sprites().pixel(through.origin(focus, blend, graphics.size(), room.bounds()));
    return {origin.x, origin.y, graphics.width(), graphics.height()};
  }

  /// Points the camera, and starts painting what it sees, and what it will see if it is about to cut somewhere.
  void look_at(Vec2 focus, double blend, std::optional<Vec2> next_focus = {}) {
    view = view_of(camera, focus, blend);
    scenery.prepare(view, next_focus ? std::optional(view_of({}, *next_focus, 1)) : std::nullopt);
  }

  /// Drops all that was under way in a place that the runner has left.
  void cut() {
    camera.cut();
    settle();
  }

  void settle() {
    changes = {};
    effects = {};
    hud.settle();
  }
};

bool fits(const world::Room& room, const Graphics& graphics) {
  const SDL_Point size{static_cast<int>(std::lround(room.bounds().max.x * graphics.scale())),
                       static_cast<int>(std::lround(room.bounds().max.y * graphics.scale()))};
  return size.x <= graphics.width() && size.y <= graphics.height();
}

RoomView::RoomView(Graphics& graphics, const world::Room& room) : layers_(new Layers{graphics, room}) {
  layers_->look_at(centre_of(room.start()), 1);
}

RoomView::~RoomView() = default;

bool RoomView::is_ready() const { return layers_->scenery.is_ready(layers_->view); }

bool RoomView::can_be_drawn() { return layers_->scenery.can_be_drawn(layers_->view); }

bool RoomView::is_loaded() const { return layers_->scenery.is_loaded(layers_->view); }

void RoomView::set_key_names(const KeyNames& names) { layers_->keys = names; }

void RoomView::set_hud_shown(bool shown) { layers_->hud_shown = shown; }

void RoomView::set_turn_cue_shown(bool shown) { layers_->turn_cue_shown = shown; }
void RoomView::set_dance(std::optional<double> seconds) { layers_->runner.set_dance(seconds); }
Clearance& RoomView::clearance() { return layers_->clearance; }

void RoomView::on_tick(const world::State& before, const world::State& after, world::Events events) {
  ++layers_->ticks;
  layers_->runner.on_tick(before, after, events);
  if (is_cut(before, after)) return layers_->cut();

  const Tick tick{layers_->room, before, after, events, physics::to_seconds(layers_->ticks)};
  layers_->changes.on_tick(tick.room, before, after, events, tick.now);
  layers_->camera.follow(after.runner.position - before.runner.position, after.runner.gravity);
  const Vec2 size = layers_->graphics.size();
  const Vec2 corner = layers_->camera.origin(after.runner.position, 1, size, tick.room.bounds());
  layers_->effects.on_tick(tick, {corner, corner + size});
  layers_->hud.on_tick(tick);
}

void RoomView::on_rewind(const world::State& later, const world::State& earlier) {
  ++layers_->ticks;
  layers_->runner.on_rewind(later, earlier);
  layers_->settle();
  if (is_cut(later, earlier)) return layers_->camera.cut();
  layers_->camera.follow(earlier.runner.position - later.runner.position, Vec2{});
}

void RoomView::on_ghost_tick(const world::State& before, const world::State& after, world::Events events) {
  if (after.clock < before.clock) return layers_->ghost.on_rewind(before, after);
  layers_->ghost.on_tick(before, after, events);
}

void RoomView::reset_ghost() { layers_->ghost.reset(); }

void RoomView::reset(const world::State& state) {
  layers_->runner.reset();
  layers_->cut();
  layers_->look_at(state.runner.position, 1);
}

void RoomView::draw(const world::State& before, const world::State& after, double blend, std::optional<Ghost> ghost) {
  Layers& layers = *layers_;
  const world::State& from = is_cut(before, after) ? after : before;
  const bool unravelling = after.phase == world::Phase::unravelling;
  layers.look_at(lerp(from.runner.position, after.runner.position, blend), blend,
                 unravelling ? std::optional(respawn_point(layers.room, after)) : std::nullopt);
  const double seconds = (layers.ticks + blend) * physics::tick_seconds;
  const SDL_Point shake =
      layers.graphics.sprites().pixel(layers.graphics.look().shake ? layers.effects.shake(seconds) : Vec2{});
  layers.scenery.draw(layers.view, shake);

  Frame frame{.graphics = layers.graphics,
              .room = layers.room,
              .before = from,
              .state = after,
              .blend = blend,
              .seconds = seconds,
              .changes = layers.changes,
              .keys = layers.keys,
              .origin = {layers.view.x - shake.x, layers.view.y - shake.y},
              .shows_turn_cue = layers.turn_cue_shown};
  layers.effects.draw_behind_parts(frame);
  for (const auto draw_part : part_drawers) draw_part(frame);
  layers.effects.draw_over_parts(frame);
  const bool follows_ghost = ghost && ghost->is_the_player;
  if (ghost) layers.ghost.draw_other(frame, ghost->before, ghost->state, follows_ghost ? 1 : ghost_opacity);
  layers.runner.draw(frame, follows_ghost ? guide_opacity : 1);
  draw_air_turns(frame);
  layers.clearance = survey(frame, origin());
  if (layers.hud_shown) {
    layers.hud.draw(frame, layers.clearance);
    draw_edge_markers(frame, layers.clearance);
  }
  draw_zippers_answer(frame, layers.clearance);
}

Vec2 RoomView::origin() const {
  return {layers_->view.x / layers_->graphics.scale(), layers_->view.y / layers_->graphics.scale()};
}

}  // namespace qs::render
