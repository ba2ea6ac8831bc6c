#include "sprites/strand.hpp"

#include <algorithm>
#include <numbers>

#include "quarterstitch/render/paint.hpp"

namespace qs::render {
namespace {

// A twist is kept for each heading, width and place within a pixel, so that a curve comes out smooth.
constexpr int headings = 12;        // In half a circle.
constexpr int places_a_pixel = 3;   // Each way.
constexpr double width_step = 0.6;  // px

// As shares of the yarn's width.
constexpr double twist_pitch = 0.85;
constexpr double twist_half_length = 1.05;
constexpr double twist_half_width = 0.4;
constexpr double thinnest = 0.55;

constexpr double twist_slant = 0.42;  // radians from the yarn's heading
constexpr double edge_darkness = 0.33;
constexpr Vec2 shadow_fall{1.5, 2.5};  // px
constexpr float shadow_opacity = 0.27F;

struct Twist {
  Vec2 at;
  Vec2 way;
};

std::vector<Twist> twists_along(const Path& path, double pitch) {
  std::vector<Twist> twists;
  double next = 0;
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Vec2 way = path[index] - path[index - 1];
    const double span = length(way);
    while (next < span) {
      twists.push_back({path[index - 1] + way * (next / span), way});
      next += pitch;
    }
    next -= span;
  }
  return twists;
}

/// One ply where it crosses the front of the yarn: a plump oval, white to be tinted.
Canvas paint_twist(double scale, Vec2 centre, double angle, double width) {
  Canvas canvas(pixels_covering(physics::square(centre, 2 * twist_half_length * width + 2), scale), scale);
  const Vec2 along = heading(angle + twist_slant);
  for_each_pixel(canvas.area(), [&](int x, int y) {
    const physics::Split point = physics::split(canvas.centre_of(x, y) - centre, physics::tangent(along));
    const double out = length({point.along / twist_half_length, point.fall / twist_half_width}) / width;
    const double cover = (1 - out) * twist_half_width * width * scale + 0.7;
    const double light = 1 - edge_darkness * std::min(1.0, out * out * out);
    canvas.at(x, y) = pack(rgb(0xffffff) * static_cast<float>(light), static_cast<float>(cover));
  });
  return canvas;
}

void stamp(Graphics& graphics, SDL_Point origin, const Twist& twist, double width, const Placing& placing) {
  const double scale = graphics.scale();
  const SDL_Point whole{floor_to_int(twist.at.x * scale), floor_to_int(twist.at.y * scale)};
  const int across = floor_to_int((twist.at.x * scale - whole.x) * places_a_pixel);
  const int down = floor_to_int((twist.at.y * scale - whole.y) * places_a_pixel);
  const double half_turns = std::atan2(twist.way.y, twist.way.x) / std::numbers::pi + 1;
  const int turn = floor_to_int(half_turns * headings + 0.5) % headings;
  const int steps = floor_to_int(width / width_step + 0.5);
  const int variant = ((steps * headings + turn) * places_a_pixel + across) * places_a_pixel + down;
  const Sprite& sprite = graphics.sprites().keep("twist " + std::to_string(variant), [&] {
    const Vec2 centre = Vec2{across + 0.5, down + 0.5} * (1 / (places_a_pixel * scale));
    return paint_twist(scale, centre, std::numbers::pi * turn / headings, steps * width_step);
  });
  sprite.draw({whole.x - origin.x, whole.y - origin.y}, placing);
}

}  // namespace

void draw_strand(Graphics& graphics, SDL_Point origin, const Path& path, const Strand& strand) {
  if (strand.opacity <= 0) return;
  const std::vector<Twist> twists = twists_along(path, strand.width * twist_pitch);
  const int count = static_cast<int>(twists.size());
  const auto fullness = [&](int index) { return std::min(1.0, (count - index) / std::max(1.0, strand.taper * count)); };
  const auto width_at = [&](int index) { return strand.width * std::lerp(thinnest, 1, fullness(index)); };
  // Twists overlap, so the shadows of every other one make an unbroken line.
  for (int index = 0; index < count; index += 2) {
    stamp(graphics, origin, {twists[index].at + shadow_fall, twists[index].way}, width_at(index),
          {.opacity = shadow_opacity * strand.opacity * fullness(index), .tint = pack(default_shade, 0)});
  }
  for (int index = count - 1; index >= 0; --index) {
    const std::uint32_t colour = strand.colours[static_cast<std::size_t>(index / strand.band) % strand.colours.size()];
    stamp(graphics, origin, twists[index], width_at(index),
          {.opacity = strand.opacity * fullness(index), .tint = colour});
  }
}

void draw_strand(const Frame& frame, const Path& path, const Strand& strand) {
  draw_strand(frame.graphics, frame.origin, path, strand);
}

}  // namespace qs::render
