#include "quarterstitch/render/widgets.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/theme.hpp"
#include "sprites/pieces_of_cloth.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {
namespace {

constexpr double pi = std::numbers::pi;

constexpr double plate_radius = 9;
constexpr double focus_gap = 1.5;

constexpr Thread tan_thread{.colour = rgb(0xc08a5a), .width = 1.3, .shadow = 0.2F};
constexpr Thread cream_thread{.colour = rgb(0xfbefd2), .width = 1.6};
constexpr Thread focus_cord{.colour = rgb(0xf08a30), .width = 3.6};

struct PlateCloth {
  Fabric fabric;
  Finish finish;
};

/// In the order of `Plate`.
constexpr std::array<PlateCloth, 4> plate_cloths{{
    {{.colour = rgb(0xfff8e8), .weave = Weave::linen, .grain = 0.45F},
     {.lift = 1.6, .shadow = 0.5F, .relief = 0.16F, .inset = 4.5, .thread = tan_thread, .stitch_length = 5}},
    {{.colour = rgb(0x1f6f67), .grain = 1.1F},
     {.lift = 2.4, .shadow = 0.55F, .puff = 3, .inset = 5.5, .thread = cream_thread, .stitch_length = 6}},
    {{.colour = rgb(0xe6d9bd), .weave = Weave::linen, .grain = 0.7F},
     {.lift = 0.8, .shadow = 0.3F, .relief = 0.08F, .inset = 4.5, .thread = tan_thread, .stitch_length = 5}},
    {{.colour = rgb(0x74405f), .grain = 1.2F},
     {.lift = 3.5, .shadow = 0.6F, .puff = 3, .inset = 6.5, .thread = cream_thread, .stitch_length = 8}},
}};

Mask disc(Vec2 centre, double radius, double scale) {
  return rounded_box_mask(physics::square(centre, 2 * radius), radius, scale);
}

Path star_outline(double radius) {
  constexpr int corners = 10;
  Path path;
  for (int corner = 0; corner <= corners; ++corner) {
    const double reach = corner % 2 == 0 ? radius : 0.52 * radius;
    path.push_back(heading(2 * pi * corner / corners - pi / 2) * reach + Vec2{0, 0.08 * radius});
  }
  return path;
}

/// Each pixel is measured against the one edge that lies in its direction from the centre.
Mask star_mask(const Canvas& canvas, double radius) {
  const Path outline = star_outline(radius);
  const Vec2 centre{0, 0.08 * radius};
  Mask mask(canvas.area(), canvas.scale());
  for_each_pixel(mask.area(), [&](int x, int y) {
    const Vec2 point = mask.centre_of(x, y);
    const double turn = std::atan2(point.y - centre.y, point.x - centre.x) + 2.5 * pi;
    const auto edge = static_cast<std::size_t>(turn / (pi / 5)) % (outline.size() - 1);
    const Vec2 along = outline[edge + 1] - outline[edge];
    const double depth = dot(point - outline[edge], Vec2{-along.y, along.x}) / length(along);
    mask.at(x, y) = to_byte(static_cast<float>(depth * mask.scale() + 0.5));
  });
  return mask;
}

}  // namespace

void draw_plate(Graphics& graphics, const Box& box, Plate plate) {
  const auto index = static_cast<std::size_t>(plate);
  draw_piece(
      graphics, "plate " + std::to_string(index), box,
      [=](Canvas& canvas, const Loom& loom, const Box& shape) {
        applique_box(canvas, loom, shape, plate_radius, plate_cloths[index].fabric, plate_cloths[index].finish);
      },
      plate_cloths[index].fabric.colour);
}

void draw_focus_mark(Graphics& graphics, const Box& box) {
  draw_piece(graphics, "focus", box, [](Canvas& canvas, const Loom&, const Box& shape) {
    yarn(canvas, rounded_outline(box_around(shape.min, shape.max, focus_gap), plate_radius + focus_gap), focus_cord);
  });
}

void draw_star(Graphics& graphics, Vec2 centre, double size, bool earned) {
  draw_piece(
      graphics, earned ? "star" : "no star", physics::square(centre, size),
      [=](Canvas& canvas, const Loom& loom, const Box& box) {
        const double radius = 1.05 * box.max.x;
        const Mask shape = star_mask(canvas, radius);
        if (!earned) {
          fill(canvas, shape, rgb(0xb9a484), 0.4F);
          const Thread tacking{.colour = rgb(0xa08662), .width = std::max(1.1, size / 36), .shadow = 0.1F};
          running_stitch(canvas, star_outline(radius), std::max(3.0, size / 11), std::max(1.5, size / 22), tacking);
          return;
        }
        const Thread thread{.colour = rgb(0xfff3c4), .width = size / 40, .shadow = 0.25F};
        applique(canvas, loom, shape, {.colour = rgb(0xb9741a)}, {.lift = std::min(2.5, size / 20), .shadow = 0.45F});
        applique(canvas, loom, star_mask(canvas, radius - std::max(2.2, size / 18)),
                 {.colour = reward_gold, .grain = 0.8F}, {.shadow = 0, .puff = size / 16});
        if (size >= 48) running_stitch(canvas, star_outline(0.66 * radius), size / 15, size / 26, thread);
      });
}

void draw_thimble_mark(Graphics& graphics, Vec2 centre, double size, bool kept) {
  constexpr double drawn_height = 30;
  const SpriteOptions options{
      .size = size / drawn_height, .outline = thimble_rim, .outline_width = kept ? 0.8 : 0, .shadow = Shadow::none};
  graphics.sprites().art(kept ? "parts/thimble" : "hud/no_thimble", options).draw(graphics.sprites().pixel(centre));
}

void draw_icon(Graphics& graphics, const std::string& name, Vec2 centre, double side, double opacity) {
  SpriteCache& sprites = graphics.sprites();
  const Box box = sprites.view_box(name);
  const double size = side / std::max(box.max.x - box.min.x, box.max.y - box.min.y);
  sprites.art(name, {.size = size, .outline_width = 0.7, .shadow = Shadow::flat})
      .draw(sprites.pixel(centre - centre_of(box) * size), {.opacity = opacity});
}

void draw_knob(Graphics& graphics, Vec2 centre, double size, std::uint32_t colour) {
  draw_piece(graphics, "knob " + std::to_string(colour), physics::square(centre, size),
             [=](Canvas& canvas, const Loom& loom, const Box&) {
               const double scale = canvas.scale();
               const Colour dye = rgb(colour);
               const Colour dark = mix(dye, default_shade, 0.65F);
               applique(canvas, loom, disc({}, size / 2, scale), {.colour = dark}, {.lift = 1.6, .shadow = 0.5F});
               applique(canvas, loom, disc({}, size / 2 - 1, scale), {.colour = dye, .weave = Weave::smooth},
                        {.shadow = 0});
               applique(canvas, loom, disc({}, size * 0.33, scale), {.colour = dye * 0.92F, .weave = Weave::smooth},
                        {.shadow = 0, .puff = 1.5, .relief = -0.45F});
               for (int hole = 0; hole < 4; ++hole) {
                 fill(canvas, disc(heading((hole + 0.5) * pi / 2) * (size * 0.17), size * 0.07, scale), dark);
               }
               cross_stitch(canvas, {}, size * 0.13, {.colour = rgb(0xfffaf0), .width = size * 0.06});
             });
}

void draw_tape(Graphics& graphics, const Box& box, std::uint32_t colour) {
  draw_piece(
      graphics, "tape " + std::to_string(colour), box,
      [=](Canvas& canvas, const Loom& loom, const Box& shape) {
        applique_box(canvas, loom, shape, std::min(shape.max.x, shape.max.y),
                     {.colour = rgb(colour), .weave = Weave::twill}, {.lift = 0.8, .puff = 1.5});
      },
      rgb(colour));
}

void draw_chevron(Graphics& graphics, Vec2 centre, Vec2 direction, std::uint32_t colour) {
  const std::string key =
      "chevron " + std::to_string(colour) + " " + std::to_string(direction.x) + " " + std::to_string(direction.y);
  draw_piece(graphics, key, {centre, centre}, [=](Canvas& canvas, const Loom&, const Box&) {
    const Vec2 across{-direction.y, direction.x};
    for (const double side : {-7.0, 7.0}) {
      stitch(canvas, across * side - direction * 4, direction * 4, {.colour = rgb(colour), .width = 3.2});
    }
  });
}

void draw_rule(Graphics& graphics, Vec2 left, double width) {
  if (width < 1) return;
  draw_piece(graphics, "rule", {left, left + Vec2{width, 0}}, [](Canvas& canvas, const Loom&, const Box& line) {
    running_stitch(canvas, {line.min, line.max}, 7, 5, tan_thread);
  });
}

}  // namespace qs::render
