#include "quarterstitch/render/room_view.hpp"

#include <optional>

#include "camera.hpp"
#include "chunks.hpp"
#include "hud/air_turns.hpp"
#include "hud/hud.hpp"
#include "parts/parts.hpp"
#include "runner/runner_view.hpp"

namespace qs::render {
namespace {

/// Whether the runner was put somewhere else, rather than moved there.
bool is_cut(const world::State& before, const world::State& after) {
  const bool respawned = before.phase != world::Phase::playing && after.phase == world::Phase::playing;
  return respawned || after.clock < before.clock;
}

}  // namespace

struct RoomView::Layers {
  Graphics& graphics;
  const world::Room& room;
  KeyNames keys;
  Camera camera;
  RunnerView runner;
  Changes changes;
  Hud hud;
  std::optional<Chunks> chunks;
  int generation = 0;  ///< Of the graphics, when the chunks were made.
  physics::Ticks ticks = 0;
  PixelRect view;
  bool hud_shown = true;

  /// Points the camera, and starts painting what it sees.
  void look_at(Vec2 focus, double blend) {
    const SDL_Point origin = graphics.workshop().pixel(camera.origin(focus, blend, graphics.size(), room.bounds()));
    view = {origin.x, origin.y, graphics.width(), graphics.height()};
    if (generation != graphics.generation()) {
      generation = graphics.generation();
      chunks.emplace(graphics, room, view);
    }
    chunks->prepare(view);
  }
};

RoomView::RoomView(Graphics& graphics, const world::Room& room) : layers_(new Layers{graphics, room}) {
  layers_->look_at(centre_of(room.start()), 1);
}

RoomView::~RoomView() = default;

void RoomView::set_key_names(const KeyNames& names) { layers_->keys = names; }

void RoomView::set_hud_shown(bool shown) { layers_->hud_shown = shown; }

void RoomView::on_tick(const world::State& before, const world::State& after, world::Events events) {
  ++layers_->ticks;
  layers_->runner.on_tick(before, after, events);
  if (is_cut(before, after)) {
    layers_->camera.cut();
    layers_->changes = {};
  } else {
    layers_->changes.on_tick(layers_->room, before, after, events, physics::to_seconds(layers_->ticks));
    layers_->camera.follow(after.runner.position - before.runner.position);
  }
}

void RoomView::reset(const world::State& state) {
  layers_->runner.reset();
  layers_->changes = {};
  layers_->camera.cut();
  layers_->look_at(state.runner.position, 1);
}

void RoomView::draw(const world::State& before, const world::State& after, double blend) {
  Layers& layers = *layers_;
  const world::State& from = is_cut(before, after) ? after : before;
  layers.look_at(lerp(from.runner.position, after.runner.position, blend), blend);
  layers.chunks->draw(layers.view);

  Frame frame{.graphics = layers.graphics,
              .room = layers.room,
              .before = from,
              .state = after,
              .blend = blend,
              .seconds = (layers.ticks + blend) * physics::tick_seconds,
              .changes = layers.changes,
              .keys = layers.keys,
              .origin = {layers.view.x, layers.view.y}};
  for (const auto draw_part : part_drawers) draw_part(frame);
  layers.runner.draw(frame);
  draw_air_turns(frame);
  if (layers.hud_shown) layers.hud.draw(frame);
}

Vec2 RoomView::origin() const {
  return {layers_->view.x / layers_->graphics.scale(), layers_->view.y / layers_->graphics.scale()};
}

}  // namespace qs::render
