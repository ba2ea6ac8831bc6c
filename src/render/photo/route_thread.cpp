#include "photo/route_thread.hpp"

#include <algorithm>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/theme.hpp"
#include "quarterstitch/world/replay.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {
namespace {

using world::Event;

constexpr double shortest_segment = 4;  // px
constexpr double least_zoom = 0.6;      // Pixels to a mark's px: in a shrunken room, marks stay legible.
constexpr Colour ink = rgb(0x2b2766);
constexpr Colour cream = rgb(0xfffaf0);

// In px at full size.
constexpr double thread_width = 3;
constexpr double edging = 3;
constexpr double knot_width = 10;
constexpr double badge_width = 23;
constexpr double arrow_reach = 7;
constexpr double cross_reach = 12;

struct Mark {
  Event event;
  Vec2 at;
  Vec2 gravity;
};

struct Trail {
  std::vector<Path> lives;  ///< The thread breaks at each unravel.
  std::vector<Mark> marks;
};

Trail follow(const world::Room& room, const world::Route& route) {
  Vec2 last = begin(room).runner.position;
  Trail trail{.lives = {{last}}, .marks = {}};
  replay(room, route, default_end(route), [&](const world::State& state, world::Events events) {
    const Vec2 at = state.runner.position;
    if (events.has(Event::respawn)) trail.lives.push_back({at});
    if (length(at - trail.lives.back().back()) >= shortest_segment) trail.lives.back().push_back(at);
    for (const Event event : {Event::jump, Event::turn, Event::unravel}) {
      if (events.has(event)) trail.marks.push_back({event, event == Event::unravel ? at : last, state.runner.gravity});
    }
    last = at;
  });
  return trail;
}

/// Dark thread edged with light, so that it shows on any cloth.
class Needle {
 public:
  Needle(Canvas& canvas, double zoom) : canvas_(canvas), zoom_(zoom) {}

  void sew(const Path& path) {
    if (path.size() < 2) return;
    yarn(canvas_, path, thread(cream, thread_width + edging));
    yarn(canvas_, path, thread(ink, thread_width));
  }

  void sew(const Mark& mark) {
    if (mark.event == Event::unravel) {
      cross_stitch(canvas_, mark.at, (cross_reach + edging / 2) * zoom_, thread(cream, 2 * thread_width + edging));
      return cross_stitch(canvas_, mark.at, cross_reach * zoom_, thread(harm_red, 2 * thread_width));
    }
    const double width = mark.event == Event::jump ? knot_width : badge_width;
    disc(mark.at, width + edging, cream);
    disc(mark.at, width, ink);
    if (mark.event == Event::turn) sew_arrow(mark.at, mark.gravity * (arrow_reach * zoom_));
  }

 private:
  Thread thread(Colour colour, double width) const { return {.colour = colour, .width = width * zoom_, .shadow = 0}; }

  void disc(Vec2 at, double width, Colour colour) {
    fill(canvas_, rounded_box_mask(physics::square(at, width * zoom_), width * zoom_ / 2, canvas_.scale()), colour);
  }

  void sew_arrow(Vec2 at, Vec2 reach) {
    const Vec2 side{reach.y, -reach.x};
    for (const Vec2 from : {-reach, side * 0.8, side * -0.8}) {
      stitch(canvas_, at + from, at + reach, thread(cream, thread_width));
    }
  }

  Canvas& canvas_;
  double zoom_;
};

}  // namespace

void draw_route_thread(Graphics& graphics, Vec2 origin, const world::Room& room, const world::Route& route) {
  const SDL_Point corner = graphics.sprites().pixel(origin);
  Canvas canvas({corner.x, corner.y, graphics.width(), graphics.height()}, graphics.scale());
  Needle needle(canvas, std::max(1.0, least_zoom / graphics.scale()));
  const Trail trail = follow(room, route);
  for (const Path& life : trail.lives) needle.sew(life);
  for (const Mark& mark : trail.marks) needle.sew(mark);
  Sprite(graphics.renderer(), canvas).draw({-corner.x, -corner.y});
}

}  // namespace qs::render
