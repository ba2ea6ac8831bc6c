#include "quarterstitch/render/attempts.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "quarterstitch/render/theme.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {

namespace {

constexpr Colour cleared_thread = rgb(0x1668f0);
constexpr Colour failed_thread = rgb(0xe8590c);
constexpr Colour light_edge = rgb(0xfffaf0);
constexpr double least_mark_zoom = 0.6;  // Pixels to a mark's px: in a shrunken room, marks stay legible.

// In px at full size.
constexpr double fine_thread = 1.5;
constexpr double unravel_reach = 6;
constexpr double hoop_radius = 64;

Path ring_round(Vec2 centre, double radius) {
  constexpr int sides = 48;
  Path ring;
  for (int side = 0; side <= sides; ++side)
    ring.push_back(centre + heading(2 * std::numbers::pi * side / sides) * radius);
  return ring;
}

}  // namespace

Canvas paint_attempts(const AttemptMarks& marks, PixelRect area, double scale) {
  Canvas canvas(area, scale);
  const double zoom = std::max(1.0, least_mark_zoom / scale);
  const auto thread = [&](Colour colour, double width, float opacity = 1) {
    return Thread{.colour = colour, .width = width * zoom, .shadow = 0, .opacity = opacity};
  };
  const auto sew = [&](const std::vector<Path>& paths, const Thread& with) {
    for (const Path& path : paths) yarn(canvas, path, with);
  };
  sew(marks.cleared, thread(light_edge, 3 * fine_thread, 0.25F));
  sew(marks.failed, thread(light_edge, 3 * fine_thread, 0.25F));
  sew(marks.cleared, thread(cleared_thread, fine_thread, 0.45F));
  sew(marks.failed, thread(failed_thread, fine_thread, 0.55F));

  for (const Vec2 at : marks.gave_up) stitch(canvas, at, at, thread(light_edge, 12));
  for (const Vec2 at : marks.unravels) cross_stitch(canvas, at, (unravel_reach + 1) * zoom, thread(light_edge, 6));
  for (const Vec2 at : marks.gave_up) stitch(canvas, at, at, thread(failed_thread, 8));
  for (const Vec2 at : marks.unravels) cross_stitch(canvas, at, unravel_reach * zoom, thread(harm_red, 3));
  if (marks.hardest) {
    const Path hoop = ring_round(*marks.hardest, hoop_radius);
    yarn(canvas, hoop, thread(light_edge, 7));
    yarn(canvas, hoop, thread(harm_red, 3.5));
  }
  return canvas;
}

AttemptsOverlay::AttemptsOverlay(Canvas canvas) : canvas_(std::move(canvas)) {}

AttemptsOverlay::~AttemptsOverlay() = default;

void AttemptsOverlay::draw(Graphics& graphics, Vec2 origin) {
  if (std::exchange(generation_, graphics.generation()) != graphics.generation())
    sprite_ = std::make_unique<Sprite>(graphics.renderer(), canvas_);
  sprite_->draw(graphics.sprites().pixel(-origin), {.size = graphics.scale() / canvas_.scale()});
}

}  // namespace qs::render
