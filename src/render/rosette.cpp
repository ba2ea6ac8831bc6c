#include "quarterstitch/render/rosette.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "quarterstitch/paint/applique.hpp"
#include "sprites/pieces_of_cloth.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {

namespace {
namespace rosette {

// In design units.
constexpr double radius = 41;
constexpr double face_radius = 29;
constexpr double pleat_radius = 10;
constexpr int pleats = 14;
constexpr double emblem_side = 43;
constexpr double unwon_opacity = 0.3;
constexpr std::array<std::uint32_t, 5> ribbons{0x2a8a80, 0xe8833a, 0x5566b8, 0x94527c, 0x5f9a48};
constexpr Fabric face{.colour = rgb(0xfff8e8), .weave = Weave::linen, .grain = 0.45F};
constexpr Thread tacking{.colour = rgb(0xa08662), .width = 1.6, .shadow = 0.1F};

void sew_disc(Canvas& canvas, const Loom& loom, Vec2 centre, double reach, const Fabric& fabric, const Finish& finish) {
  applique_box(canvas, loom, physics::square(centre, 2 * reach), reach, fabric, finish);
}

void paint_won(Canvas& canvas, const Loom& loom, Colour ribbon) {
  for (int pleat = 0; pleat < pleats; ++pleat) {
    sew_disc(canvas, loom, heading(2 * std::numbers::pi * pleat / pleats) * (radius - pleat_radius), pleat_radius,
             {.colour = ribbon * (pleat % 2 == 0 ? 1.0F : 0.86F), .weave = Weave::twill}, {.lift = 1.2, .puff = 2});
  }
  sew_disc(canvas, loom, {}, face_radius, face,
           {.lift = 1.5, .inset = 3, .thread = {.colour = ribbon, .width = 1.3}, .stitch_length = 4});
}

void paint_unwon(Canvas& canvas) {
  const double reach = radius - pleat_radius / 2;
  running_stitch(canvas, rounded_outline(physics::square({}, 2 * reach), reach), 7, 4, tacking);
}

}  // namespace rosette
}  // namespace

void draw_rosette(Graphics& graphics, Vec2 centre, const std::string& emblem, std::size_t number, bool is_won) {
  const std::uint32_t ribbon = rosette::ribbons.at(number % rosette::ribbons.size());
  draw_piece(graphics, is_won ? fmt::format("rosette {}", ribbon) : "no rosette",
             physics::square(centre, 2 * rosette::radius), [=](Canvas& canvas, const Loom& loom, const Box&) {
               is_won ? rosette::paint_won(canvas, loom, rgb(ribbon)) : rosette::paint_unwon(canvas);
             });

  // Drawings differ in size and in where their origin is, so each is measured, and fitted.
  SpriteCache& sprites = graphics.sprites();
  SpriteOptions options{.outline_width = 0.8, .shadow = Shadow::none};
  const SDL_Rect natural = sprites.art(emblem, options).body_at({});
  if (natural.w <= 0) return;
  options.size = rosette::emblem_side * graphics.scale() / std::max(natural.w, natural.h);
  const Sprite& fitted = sprites.art(emblem, options);
  const SDL_Rect body = fitted.body_at({});
  const SDL_Point at = sprites.pixel(centre);
  fitted.draw({at.x - body.x - body.w / 2, at.y - body.y - body.h / 2},
              {.opacity = is_won ? 1 : rosette::unwon_opacity});
}

}  // namespace qs::render
