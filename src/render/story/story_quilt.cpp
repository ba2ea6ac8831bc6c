#include "quarterstitch/render/story_quilt.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sprites/pieces_of_cloth.hpp"
#include "story/quilt_patch.hpp"

namespace qs::render {
namespace {

constexpr Fabric quilt_binding{.colour = rgb(0x25786f), .grain = 1.2F};
constexpr Fabric quilt_sashing{.colour = rgb(0xfaefd6), .weave = Weave::linen, .grain = 0.6F};
constexpr Fabric quilt_wadding{.colour = rgb(0xe4d5b6), .grain = 1.1F};

/// `shape` is where the quilt's bounds are on the canvas.
void paint_backing(Canvas& canvas, const Loom& loom, const QuiltLayout& layout, const Box& shape) {
  const double height = shape.max.y - shape.min.y;
  const double binding = height * 0.042;
  applique_box(canvas, loom, shape, binding, quilt_binding,
               {.lift = 4,
                .shadow = 0.55F,
                .puff = binding / 5,
                .inset = binding / 2,
                .thread = {.colour = rgb(0xfbefd2), .width = std::max(1.3, binding / 9)},
                .stitch_length = std::max(5.0, binding / 2)});
  applique_box(canvas, loom, box_around(shape.min, shape.max, -binding), binding / 3, quilt_sashing,
               {.lift = 1, .shadow = 0.5F, .relief = 0.14F});
  const Vec2 shift = centre_of(shape) - centre_of(layout.bounds());
  for (const Box& place : layout.patches()) {
    const double side = place.max.x - place.min.x;
    applique_box(canvas, loom, box_around(place.min + shift, place.max + shift, -side * 0.02), side * 0.03,
                 quilt_wadding,
                 {.shadow = 0,
                  .relief = -0.16F,
                  .inset = side * 0.06,
                  .thread = {.colour = rgb(0xa08662), .width = std::max(1.2, side / 70), .shadow = 0.15F},
                  .stitch_length = side / 10});
  }
}

bool draw_backing(Graphics& graphics, const QuiltLayout& layout) {
  constexpr double shadow_room = 16;  // px
  SpriteCache& sprites = graphics.sprites();
  const PieceShape shape(sprites, layout.bounds().max - layout.bounds().min);
  const Sprite& backing = sprites.order(
      shape.key(fmt::format("backing for {}", layout.patches().size())),
      {pixels_covering(box_around(shape.box.min, shape.box.max, shadow_room), graphics.scale()),
       [layout, shape](Canvas& canvas, const Loom& loom) { paint_backing(canvas, loom, layout, shape.box); }});
  if (backing.empty()) fill_box(graphics, layout.bounds(), quilt_sashing.colour);
  backing.draw(sprites.pixel(centre_of(layout.bounds())));
  return !backing.empty();
}

bool draw_fastened(Graphics& graphics, const QuiltPatch& patch, const Box& place) {
  if (patch.fastening == Fastening::missing) return true;
  const bool is_sewn = patch.fastening == Fastening::sewn;
  const Sprite& sprite =
      patch_sprite(graphics, patch, place.max.x - place.min.x, is_sewn ? PatchPose::plain : PatchPose::askew);
  if (sprite.empty()) return false;
  sprite.draw(graphics.sprites().pixel(centre_of(place)));
  is_sewn ? draw_patch_stitches(graphics, place) : draw_patch_pins(graphics, place);
  return true;
}

bool draw_blocks(Graphics& graphics, const QuiltLayout& layout, std::span<const QuiltPatch> patches) {
  bool is_painted = true;
  for (const Box& place : layout.hearts()) {
    is_painted &= draw_heart_patch(graphics, place);
    draw_patch_stitches(graphics, place);
  }
  for (std::size_t index = 0; index < patches.size(); ++index) {
    is_painted &= draw_fastened(graphics, patches[index], layout.patches().at(index));
  }
  return is_painted;
}

}  // namespace

bool draw_story_quilt(Graphics& graphics, const QuiltLayout& layout, std::span<const QuiltPatch> patches) {
  const bool has_backing = draw_backing(graphics, layout);
  return draw_blocks(graphics, layout, patches) && has_backing;
}

void draw_quilt_spread(Graphics& graphics, std::span<const QuiltPatch> patches) {
  constexpr double overhang = 1.13;  // Puts the border out of sight.
  const Vec2 output = graphics.size();
  const Box fitted = QuiltLayout(patches.size(), {{}, output}).bounds();
  const Vec2 size = fitted.max - fitted.min;
  const Vec2 half = size * (std::max(output.x / size.x, output.y / size.y) * overhang / 2);
  fill_box(graphics, {{}, output}, quilt_wadding.colour);
  draw_blocks(graphics, QuiltLayout(patches.size(), {output * 0.5 - half, output * 0.5 + half}), patches);
}

}  // namespace qs::render
