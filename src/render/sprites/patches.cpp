#include "sprites/patches.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "quarterstitch/render/paint.hpp"
#include "sprites/pieces_of_cloth.hpp"

namespace qs::render {
namespace {

constexpr double patch_shadow_room = 22;  // px
constexpr double label_shadow_room = 10;
constexpr double binding_width = 18;

constexpr Fabric linen{.colour = rgb(0xfaefd6), .weave = Weave::linen, .grain = 0.55F};
constexpr Fabric felt{.colour = rgb(0x25786f), .grain = 1.2F};

constexpr Thread tan_thread{.colour = rgb(0xc08a5a), .width = 1.2, .shadow = 0.2F};
constexpr Finish label_finish{
    .shadow = 0.6F, .relief = 0.16F, .inset = 3.5, .thread = tan_thread, .stitch_length = 4.5};
constexpr Finish sign_finish{
    .lift = 1.2, .shadow = 0.25F, .relief = 0.1F, .inset = 4, .thread = tan_thread, .stitch_length = 5};
constexpr Finish binding_finish{.lift = 5,
                                .shadow = 0.55F,
                                .puff = 3,
                                .inset = binding_width / 2,
                                .thread = {.colour = rgb(0xfbefd2), .width = 2.6},
                                .stitch_length = 10};
constexpr Finish lining_finish{
    .lift = 1.5, .shadow = 0.6F, .puff = 3, .relief = 0.14F, .inset = 7, .thread = tan_thread};

/// px from a panel's edge, past which there is only flat linen.
constexpr double border_width = 40;

const Sprite& square_of_linen(SpriteCache& sprites) {
  const int side = sprites.loom().repeat();
  const auto paint = [](Canvas& canvas, const Loom& loom) {
    for_each_pixel(canvas.area(), [&](int x, int y) { canvas.at(x, y) = pack(loom.colour_at(linen, x, y)); });
  };
  return sprites.order("linen", {{0, 0, side, side}, paint, /*is_opaque=*/true});
}

/// Fills `area` of the output with squares that line up with `origin`.
void lay(const Sprite& square, SDL_Renderer* renderer, SDL_Point origin, PixelRect area) {
  const int side = square.extent().width;
  const SDL_Rect clip{origin.x + area.x, origin.y + area.y, area.width, area.height};
  SDL_RenderSetClipRect(renderer, &clip);
  for (int y = area.y & -side; y < area.bottom(); y += side) {
    for (int x = area.x & -side; x < area.right(); x += side) square.draw({origin.x + x, origin.y + y});
  }
  SDL_RenderSetClipRect(renderer, nullptr);
}

}  // namespace

const Sprite& patch(SpriteCache& sprites, Backing backing, Vec2 size) {
  const PieceShape shape(sprites, size);
  return sprites.keep(shape.key(backing == Backing::label ? "label" : "sign"), [&] {
    const Loom& loom = sprites.loom();
    const Box box = shape.box;
    Canvas canvas(pixels_covering(box_around(box.min, box.max, label_shadow_room), loom.scale()), loom.scale());
    applique_box(canvas, loom, box, 5, linen, backing == Backing::label ? label_finish : sign_finish);
    return canvas;
  });
}

/// A panel can fill the output, so only its border is painted: four strips round one square of linen, repeated.
void draw_panel(Graphics& graphics, const physics::Box& place) {
  SpriteCache& sprites = graphics.sprites();
  const Loom& loom = sprites.loom();
  const SDL_Point centre = sprites.pixel(centre_of(place));
  const PieceShape shape(sprites, place.max - place.min);
  const Box box = shape.box;
  const PixelRect whole = pixels_covering(box_around(box.min, box.max, patch_shadow_room), loom.scale());
  const int depth =
      std::min({sprites.pixel({patch_shadow_room + border_width, 0}).x, whole.width / 2, whole.height / 2});
  const PixelRect middle = whole.grown(-depth);

  const std::array strips{
      PixelRect{whole.x, whole.y, whole.width, depth}, PixelRect{whole.x, middle.bottom(), whole.width, depth},
      PixelRect{whole.x, middle.y, depth, middle.height}, PixelRect{middle.right(), middle.y, depth, middle.height}};
  const auto paint = [box](Canvas& canvas, const Loom& its_loom) {
    applique_box(canvas, its_loom, box, 24, felt, binding_finish);
    applique_box(canvas, its_loom, box_around(box.min, box.max, -binding_width), 10, linen, lining_finish);
  };
  const Sprite& square = square_of_linen(sprites);
  std::vector<const Sprite*> border;
  for (const PixelRect& strip : strips) {
    if (strip.empty()) continue;
    border.push_back(&sprites.order(shape.key("panel " + std::to_string(border.size())), {strip, paint}));
  }

  if (square.empty() || std::ranges::any_of(border, &Sprite::empty)) {
    fill_box(graphics, place, felt.colour);
    return fill_box(graphics, box_around(place.min, place.max, -binding_width), linen.colour);
  }
  if (!middle.empty()) lay(square, graphics.renderer(), centre, middle);
  for (const Sprite* strip : border) strip->draw(centre);
}

}  // namespace qs::render
