#include "parts/parts.hpp"
#include "runner/runner_view.hpp"

namespace qs::render {
namespace {

void draw_bodies(Frame& frame, bool weights, std::string_view art) {
  const SpriteOptions options{
      .degrees = standing_degrees(frame.state.runner.gravity), .outline_width = 0.9, .shadow = Shadow::close};
  for (std::size_t index = 0; index < frame.state.bodies.size(); ++index) {
    const world::LooseBody& body = frame.state.bodies[index];
    if (body.gone || body.is_weight != weights) continue;
    const Vec2 at = lerp(frame.before.bodies[index].position, body.position, frame.blend);
    if (!contains(frame.view(physics::tile_size), at)) continue;
    frame.show(frame.sprites().art(art, options), at, {.degrees = swing_in(frame) - options.degrees});
  }
}

}  // namespace

void draw_weights(Frame& frame) { draw_bodies(frame, /*weights=*/true, "parts/weight"); }

void draw_pincushions(Frame& frame) { draw_bodies(frame, /*weights=*/false, "parts/pincushion"); }

}  // namespace qs::render
