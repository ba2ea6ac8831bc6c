#include <array>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/widgets.hpp"
#include "scenery/quilting.hpp"
#include "sprites/pieces_of_cloth.hpp"

namespace qs::render {
namespace {

constexpr double patch_side = 140;  // px
constexpr int crosses_a_side = 10;
constexpr double cross_radius = 4.3;
constexpr Thread seam_thread{.colour = rgb(0xb4b5ae), .width = 1.5, .shadow = 0.3F};

constexpr std::array<Fabric, 5> fabrics{{
    {rgb(0x2f4a6b), Weave::twill, Print::plain, {}, 12, 1.2F},
    {rgb(0x27505e), Weave::linen, Print::gingham, rgb(0x4a7c82), 17, 1.3F},
    {rgb(0x38506f), Weave::linen, Print::dots, rgb(0x7d94ab), 13, 1.3F},
    {rgb(0x234058), Weave::twill, Print::stripes, rgb(0x446688), 11, 0.7F},
    {rgb(0x5c4258), Weave::linen, Print::sprigs, rgb(0x9c7888), 21, 1.3F},
}};

/// One padded square, with its half of each seam's stitches.
void paint_square(Canvas& canvas, const Loom& loom, const Fabric& fabric) {
  const double size = canvas.width() / loom.scale();
  for_each_pixel(canvas.area(), [&](int x, int y) {
    const Vec2 point = canvas.centre_of(x, y);
    canvas.at(x, y) = pack(loom.colour_at(fabric, x, y) * quilting(point, {{0, 0}, {size, size}}));
  });
  for (int cross = 0; cross < crosses_a_side; ++cross) {
    const double along = (cross + 0.5) * size / crosses_a_side;
    for (const Vec2 centre : {Vec2{along, 0}, Vec2{along, size}, Vec2{0, along}, Vec2{size, along}}) {
      cross_stitch(canvas, centre, cross_radius, seam_thread);
    }
  }
}

}  // namespace

void draw_quilt(Graphics& graphics) {
  SpriteCache& sprites = graphics.sprites();
  const int side = sprites.pixel({patch_side, 0}).x;
  const SDL_Point origin{graphics.width() / 2 % side - side, graphics.height() / 2 % side - side};
  for (int row = 0; origin.y + row * side < graphics.height(); ++row) {
    for (int column = 0; origin.x + column * side < graphics.width(); ++column) {
      // A knight's move apart, so that no square touches its like.
      const std::size_t turn = static_cast<std::size_t>(column + 2 * row) % fabrics.size();
      const auto paint = [turn](Canvas& canvas, const Loom& loom) { paint_square(canvas, loom, fabrics[turn]); };
      const Sprite& square =
          sprites.order("quilt " + std::to_string(turn), {{0, 0, side, side}, paint, /*is_opaque=*/true});
      const SDL_Point corner{origin.x + column * side, origin.y + row * side};
      const Vec2 place{corner.x / graphics.scale(), corner.y / graphics.scale()};
      if (square.empty())
        fill_box(graphics, {place, place + Vec2{1, 1} * (side / graphics.scale())}, fabrics[turn].colour);
      square.draw(corner);
    }
  }
}

}  // namespace qs::render
