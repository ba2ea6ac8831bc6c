#include "quarterstitch/render/outfit.hpp"

#include <algorithm>
#include <utility>

#include "doll.hpp"
#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/widgets.hpp"
#include "runner/motion.hpp"
#include "runner/poses.hpp"
#include "sprites/strand.hpp"
#include "sprites/trail_style.hpp"

namespace qs::render {
namespace {

constexpr double doll_side = 52;     // px: the square that any doll fits,
constexpr Vec2 doll_middle{-2, -9};  // and its middle, from the neck.
constexpr double faded_opacity = 0.4;

constexpr int loop_points = 48;
constexpr double sample_thickening = 1.5;
constexpr double sample_taper = 0.15;
constexpr double knob_size = 20;
constexpr std::array glint_places{Vec2{-0.3, -0.2}, Vec2{0.3, -0.32}, Vec2{0.08, 0.4}};  // In shares of the box.

double opacity_of(Showing showing) { return showing == Showing::faded ? faded_opacity : 1; }

/// One loop-the-loop from right to left, in shares of the box from its middle.
Vec2 on_loop(double share) {
  const double angle = full_circle * share;
  return {0.42 * (1 - 2 * share) - 0.3 * std::sin(angle), 0.3 * std::cos(angle)};
}

void draw_posed(Graphics& graphics, const std::string& name, const physics::Box& box, Showing showing, Pose pose) {
  const Vec2 room = box.max - box.min;
  const double size = std::min(room.x, room.y) / doll_side;
  const SpriteOptions options{.size = size,
                              .outline_width = size * 0.7,
                              .shadow = showing == Showing::faded ? Shadow::none : Shadow::close,
                              .pose = std::move(pose)};
  SpriteCache& sprites = graphics.sprites();
  sprites.art("dolls/" + (name.empty() ? usual_doll : name), options)
      .draw(sprites.pixel(centre_of(box) - doll_middle * size), {.opacity = opacity_of(showing)});
}

}  // namespace

void draw_doll_portrait(Graphics& graphics, const std::string& name, const physics::Box& box, Showing showing) {
  draw_posed(graphics, name, box, showing, pose_of(Act::idling));
}

void draw_dancing_doll(Graphics& graphics, const std::string& name, const physics::Box& box, double seconds) {
  draw_posed(graphics, name, box, Showing::plain,
             seconds < dance_seconds ? dance_pose(seconds) : pose_of(Act::floating));
}

void draw_trail_sample(Graphics& graphics, const std::string& name, const physics::Box& box, Showing showing) {
  SpriteCache& sprites = graphics.sprites();
  const TrailStyle& style = sprites.trail(name);
  const Vec2 room = box.max - box.min;
  const auto placed = [&](Vec2 shares) { return centre_of(box) + Vec2{shares.x * room.x, shares.y * room.y}; };
  Path path;
  for (int step = 0; step <= loop_points; ++step) path.push_back(placed(on_loop(1.0 * step / loop_points)));
  const double opacity = opacity_of(showing);
  draw_strand(graphics, {0, 0}, path,
              {style.colours, style.band, style.width * sample_thickening, opacity, sample_taper});
  if (showing != Showing::faded) draw_knob(graphics, path.front(), knob_size, style.colours.front());
  if (!style.glints) return;
  const Sprite& glint = sprites.art("parts/sparkle", {.outline_width = 0, .shadow = Shadow::flat});
  for (const Vec2 place : glint_places) glint.draw(sprites.pixel(placed(place)), {.opacity = opacity});
}

}  // namespace qs::render
