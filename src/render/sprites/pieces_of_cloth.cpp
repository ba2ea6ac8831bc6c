#include "sprites/pieces_of_cloth.hpp"

namespace qs::render {

PieceShape::PieceShape(const SpriteCache& sprites, Vec2 size) : half(sprites.pixel(size * 0.5)) {
  const double scale = sprites.loom().scale();
  const Vec2 reach{half.x / scale, half.y / scale};
  box = {-reach, reach};
}

std::string PieceShape::key(const std::string& kind) const {
  return kind + " " + std::to_string(half.x) + " " + std::to_string(half.y);
}

void draw_piece(Graphics& graphics, const std::string& kind, const Box& box, PaintPiece paint,
                std::optional<Colour> stand_in) {
  constexpr double shadow_room = 16;  // px
  SpriteCache& sprites = graphics.sprites();
  const PieceShape shape(sprites, box.max - box.min);
  const PixelRect area = pixels_covering(box_around(shape.box.min, shape.box.max, shadow_room), graphics.scale());
  const auto paint_shape = [shape, paint = std::move(paint)](Canvas& canvas, const Loom& loom) {
    paint(canvas, loom, shape.box);
  };
  const Sprite& sprite = sprites.order(shape.key(kind), {area, paint_shape});
  if (sprite.empty() && stand_in) fill_box(graphics, box, *stand_in);
  sprite.draw(sprites.pixel(centre_of(box)));
}

void fill_box(Graphics& graphics, const Box& box, Colour colour) {
  const SDL_Point min = graphics.sprites().pixel(box.min);
  const SDL_Point max = graphics.sprites().pixel(box.max);
  const SDL_Rect area{min.x, min.y, max.x - min.x, max.y - min.y};
  SDL_SetRenderDrawBlendMode(graphics.renderer(), SDL_BLENDMODE_NONE);
  SDL_SetRenderDrawColor(graphics.renderer(), to_byte(colour.red), to_byte(colour.green), to_byte(colour.blue),
                         SDL_ALPHA_OPAQUE);
  SDL_RenderFillRect(graphics.renderer(), &area);
}

}  // namespace qs::render
