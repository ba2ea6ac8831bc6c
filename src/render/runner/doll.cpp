#include "runner/doll.hpp"

#include "runner/motion.hpp"
#include "runner/poses.hpp"

namespace qs::render {
namespace {

constexpr Vec2 shadow_offset{3, 4};     // px
constexpr double feet = 16;             // px below its centre
constexpr double least_stretch = 0.02;  // Less would only blur it.

/// Up to this scale a pose takes about 2 ms, so it is sewn when first shown: most of the three hundred never are.
constexpr double quick_sewing_scale = 1;

std::string drawing_of(const Look& look) { return "dolls/" + (look.doll.empty() ? usual_doll : look.doll); }

/// The sprite is made upright for its floor, lit from the top left; only the rest of a swing turns its pixels.
SpriteOptions options_for(Vec2 gravity, bool faces_back, Shadow shadow) {
  return {.degrees = standing_degrees(gravity), .mirrored = faces_back, .shadow = shadow};
}

}  // namespace

void draw_doll(Frame& frame, const Figure& figure) {
  if (figure.size <= 0 || figure.opacity <= 0) return;
  const std::string drawing = drawing_of(frame.look());
  const double stretch = std::abs(figure.stretch) < least_stretch ? 0 : figure.stretch;
  const Vec2 at = figure.at - figure.gravity * (feet * stretch * figure.size);
  const Placing placing{.opacity = figure.opacity,
                        .degrees = figure.degrees,
                        .size = figure.size,
                        .stretch = stretch_along(figure.gravity, stretch)};
  SpriteOptions options = options_for(figure.gravity, figure.faces_back, Shadow::none);
  options.pose = figure.pose;
  const Sprite& doll = frame.sprites().art(drawing, options);
  if (figure.opacity < 1) return frame.decorate(doll, at, placing);

  // The shadow is soft enough for one to serve every pose.
  const Sprite& shadow = frame.sprites().art(drawing, options_for(figure.gravity, figure.faces_back, Shadow::alone));
  frame.decorate(shadow, at + shadow_offset * figure.size, placing);
  frame.show(doll, at, placing);
}

void sew_doll_ahead(const Frame& frame, Vec2 gravity) {
  if (frame.graphics.scale() <= quick_sewing_scale) return;
  const std::string drawing = drawing_of(frame.look());
  for (std::size_t turns = 0; turns < physics::directions.size(); ++turns) {
    for (const bool faces_back : {false, true}) {
      frame.sprites().sew_ahead(drawing, options_for(gravity, faces_back, Shadow::alone),
                                [] { return std::vector<Pose>(1); });
      frame.sprites().sew_ahead(drawing, options_for(gravity, faces_back, Shadow::none), every_pose);
    }
    gravity = physics::turned(gravity);
  }
}

}  // namespace qs::render
