#include "story/quilt_patch.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "quarterstitch/render/theme.hpp"
#include "sprites/pieces_of_cloth.hpp"
#include "story/cloth_picture.hpp"

namespace qs::render {
namespace {

constexpr double drawn_patch_side = 120;  // px, in its file.
constexpr double patch_shadow_room = 7;   // px of the drawing.

/// A little smaller and turned a little, once and for all: the software renderer is slow to turn a sprite.
Canvas set_askew(const Canvas& straight) {
  const Vec2 turn = heading(0.1) * 1.06;
  Canvas turned(straight.area(), straight.scale());
  for_each_pixel(turned.area(), [&](int x, int y) {
    const Vec2 from = turn * x + Vec2{-turn.y, turn.x} * y;
    const int left = floor_to_int(from.x);
    const int top = floor_to_int(from.y);
    Colour sum;
    float cover = 0;
    for_each_pixel({left, top, 2, 2}, [&](int column, int row) {
      const Pixel pixel = straight.at_or(column, row, 0);
      const auto nearness = static_cast<float>((1 - std::abs(from.x - column)) * (1 - std::abs(from.y - row)));
      sum = sum + rgb(pixel) * (nearness * alpha_of(pixel));
      cover += nearness * alpha_of(pixel);
    });
    if (cover > 0) turned.at(x, y) = pack(sum * (1 / cover), cover);
  });
  return turned;
}

Recut cloths_of(const Theme& theme) {
  return {{"patchwork", theme.patchwork.front()},
          {"felt", {.colour = theme.felt}},
          {"lace", {.colour = theme.lace, .weave = Weave::linen}}};
}

void paint_patch_stitch(Canvas& canvas, Vec2 at, double side) {
  cross_stitch(canvas, at, side * 0.028, {.colour = rgb(sewing_thread), .width = side * 0.021, .shadow = 0.6F});
}

/// With a `theme`, the drawing is cut from that theme's cloths.
const Sprite& block_sprite(Graphics& graphics, const std::string& drawing, const std::string& theme, double side,
                           PatchPose pose) {
  const PieceShape shape(graphics.sprites(), {side, side});
  const double size = 2 * shape.box.max.x / drawn_patch_side;
  const auto paint = [assets = graphics.assets(), drawing, theme, size, pose, box = shape.box](Canvas& canvas,
                                                                                               const Loom& loom) {
    const Mask square = rounded_box_mask(box, 0, loom.scale());
    fill(canvas, blurred(square, 1.6 * size), default_shade, 0.5F, Vec2{0.7, 1.5} * size);
    fill(canvas, square, default_shade);
    sew_picture(canvas, loom, assets, drawing, {}, size,
                theme.empty() ? Recut{} : cloths_of(load_theme(assets, theme)));
    for (int stitch = 0; pose == PatchPose::stitched && stitch < stitches_round_a_patch; ++stitch) {
      paint_patch_stitch(canvas, stitch_place(box, stitch), 2 * box.max.x);
    }
    if (pose == PatchPose::askew) canvas = set_askew(canvas);
  };
  const Box area = box_around(shape.box.min, shape.box.max, patch_shadow_room * size);
  return graphics.sprites().order(shape.key(fmt::format("patch {} {} {}", drawing, theme, static_cast<int>(pose))),
                                  {pixels_covering(area, graphics.scale()), paint});
}

bool draw_block(Graphics& graphics, const Sprite& block, const Box& box) {
  block.draw(graphics.sprites().pixel(centre_of(box)));
  return !block.empty();
}

}  // namespace

const Sprite& patch_sprite(Graphics& graphics, const QuiltPatch& patch, double side, PatchPose pose) {
  return patch.picture.empty() ? block_sprite(graphics, "star", patch.theme, side, pose)
                               : block_sprite(graphics, "patches/" + patch.picture, "", side, pose);
}

bool draw_loose_patch(Graphics& graphics, const QuiltPatch& patch, const Box& box) {
  return draw_block(graphics, patch_sprite(graphics, patch, box.max.x - box.min.x), box);
}

bool draw_heart_patch(Graphics& graphics, const Box& box) {
  return draw_block(graphics, block_sprite(graphics, "heart", "", box.max.x - box.min.x, PatchPose::plain), box);
}

Vec2 stitch_place(const Box& patch, double stitches) {
  const std::array corners{patch.min, Vec2{patch.max.x, patch.min.y}, patch.max, Vec2{patch.min.x, patch.max.y}};
  const double sides = 4 * stitches / stitches_round_a_patch;
  const auto side = static_cast<std::size_t>(sides);
  return lerp(corners.at(side % 4), corners.at((side + 1) % 4), sides - std::floor(sides));
}

void draw_patch_stitches(Graphics& graphics, const Box& patch, int count) {
  SpriteCache& sprites = graphics.sprites();
  const double side = patch.max.x - patch.min.x;
  const Sprite& cross = sprites.keep(PieceShape(sprites, {side, side}).key("patch stitch"), [&] {
    Canvas canvas(pixels_covering(physics::square({}, side * 0.12 + 4), graphics.scale()), graphics.scale());
    paint_patch_stitch(canvas, {}, side);
    return canvas;
  });
  for (int stitch = 0; stitch < count; ++stitch) cross.draw(sprites.pixel(stitch_place(patch, stitch)));
}

void draw_patch_pins(Graphics& graphics, const Box& patch, int count) {
  SpriteCache& sprites = graphics.sprites();
  const double side = patch.max.x - patch.min.x;
  for (int pin = 0; pin < count; ++pin) {
    const bool is_left = pin == 0;
    const Vec2 at = centre_of(patch) + Vec2{is_left ? -0.36 : 0.36, -0.36} * side;
    sprites.art("story/pin", {.mirrored = is_left, .size = side / 110, .shadow = Shadow::close})
        .draw(sprites.pixel(at));
  }
}

}  // namespace qs::render
