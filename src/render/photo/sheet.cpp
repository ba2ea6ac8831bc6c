#include "photo/sheet.hpp"

#include "sprites/sprite_cache.hpp"

namespace qs::render {

Canvas linen_sheet(Graphics& graphics) {
  constexpr Fabric backing{.colour = rgb(0x1f6f67), .print_colour = {}};
  constexpr Fabric linen{.colour = rgb(0xfaf2e0), .weave = Weave::linen, .print_colour = {}, .grain = 0.5F};

  const Vec2 inset{sheet_margin, sheet_margin};
  const Loom& loom = graphics.sprites().loom();
  Canvas canvas({0, 0, graphics.width(), graphics.height()}, graphics.scale());
  for_each_pixel(canvas.area(), [&](int x, int y) { canvas.at(x, y) = pack(loom.colour_at(backing, x, y)); });
  applique(canvas, loom, rounded_box_mask({inset, graphics.size() - inset}, 14, graphics.scale()), linen,
           {.inset = 9, .thread = {.colour = rgb(faint_ink)}});
  return canvas;
}

}  // namespace qs::render
