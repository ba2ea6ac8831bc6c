#include "quarterstitch/render/logo.hpp"

#include "sprites/sprite_cache.hpp"

namespace qs::render {

void draw_logo(Graphics& graphics, Vec2 centre, double size) {
  SpriteCache& sprites = graphics.sprites();
  const SpriteOptions options{.size = size, .outline = 0xfff6e0, .outline_width = 3, .pose = {}};
  sprites.art("hud/logo", options).draw(sprites.pixel(centre));
}

}  // namespace qs::render
