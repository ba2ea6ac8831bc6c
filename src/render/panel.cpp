#include "quarterstitch/render/panel.hpp"

#include "quarterstitch/render/widgets.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {
namespace {

constexpr Colour veil = rgb(0x24182c);
constexpr double veil_opacity = 0.47;

/// Where an alignment lies across a span: -1/2 at its left, 1/2 at its right.
double side_of(Align align) { return (static_cast<int>(align) - static_cast<int>(Align::centre)) / 2.0; }

void draw_aligned(const SpriteCache& sprites, const Sprite& sprite, Vec2 at, Align align) {
  sprite.draw(sprites.pixel({at.x - side_of(align) * sprites.size_of(sprite).x, at.y}));
}

}  // namespace

void draw_text(Graphics& graphics, std::string_view text, Vec2 at, const TextStyle& style) {
  draw_aligned(graphics.sprites(), graphics.sprites().text(text, style, SpriteCache::Need::soon), at, style.align);
}

void draw_line(Graphics& graphics, std::string_view text, Vec2 at, const TextStyle& style) {
  draw_aligned(graphics.sprites(), graphics.sprites().line(text, style, SpriteCache::Need::soon), at, style.align);
}

Vec2 text_size(Graphics& graphics, std::string_view text, const TextStyle& style) {
  return graphics.sprites().size_of(graphics.sprites().text(text, style));
}

/// SDL's software renderer blends an opaque picture three times as fast as it does a colour.
void draw_veil(Graphics& graphics) {
  constexpr int side = 128;  // pixels
  const Sprite& square = graphics.sprites().keep(
      "veil",
      [&] {
        return Canvas({0, 0, side, side}, graphics.scale(), pack(veil));
      },
      /*is_opaque=*/true);
  for (int y = 0; y < graphics.height(); y += side) {
    for (int x = 0; x < graphics.width(); x += side) square.draw({x, y}, {.opacity = veil_opacity});
  }
}

}  // namespace qs::render
