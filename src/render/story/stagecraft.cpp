#include "story/stagecraft.hpp"

#include <algorithm>
#include <cmath>

#include "runner/motion.hpp"
#include "sprites/pieces_of_cloth.hpp"

namespace qs::render {

void draw_darkness(Graphics& graphics, double depth) {
  constexpr Colour night = rgb(0x171430);
  constexpr int side = 128;  // pixels
  if (depth <= 0) return;
  // The software renderer blends an opaque texture several times as fast as it does a fill.
  const Sprite& square = graphics.sprites().keep(
      "darkness",
      [&] {
        return Canvas({0, 0, side, side}, graphics.scale(), pack(night));
      },
      /*is_opaque=*/true);
  const double opacity = depth > 0.99 ? 1 : depth;  // Blending at an alpha of 255 takes it 30 ms, at 1080p.
  for (int y = 0; y < graphics.height(); y += side) {
    for (int x = 0; x < graphics.width(); x += side) square.draw({x, y}, {.opacity = opacity});
  }
}

double darkness_at(double seconds, double length, double fade) {
  return 1 - Spell{0, fade}.eased(seconds) + Spell{length - fade, length}.eased(seconds);
}

void draw_glints(Graphics& graphics, const Box& box, double share) {
  constexpr int glints = 12;
  constexpr double reach = 46;
  if (!graphics.look().flashes || share <= 0 || share >= 1) return;
  SpriteCache& sprites = graphics.sprites();
  const Sprite& glint = sprites.art("parts/sparkle", {.size = 2.2, .outline_width = 0, .shadow = Shadow::flat});
  const Vec2 half = (box.max - box.min) * 0.5;
  const double flown = graphics.look().backdrop_motion ? ease_out(share) : 0.5;
  for (int index = 0; index < glints; ++index) {
    const Vec2 way = heading(full_circle * (index + 0.5) / glints);
    const Vec2 edge = Vec2{way.x * half.x, way.y * half.y} * (1 / std::max(std::abs(way.x), std::abs(way.y)));
    const double lag = index % 2 == 0 ? 1 : 0.55;
    glint.draw(sprites.pixel(centre_of(box) + edge + way * (reach * lag * flown)), {.size = arc(share) * lag});
  }
}

Box Magnifier::draw(Vec2 centre, double zoom, const std::function<void()>& draw_picture) {
  SDL_Renderer* const renderer = graphics_.renderer();
  const SDL_Point size{graphics_.width(), graphics_.height()};
  if (!picture_ || generation_ != graphics_.generation() || size.x != size_.x || size.y != size_.y) {
    picture_.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, size.x, size.y));
    if (picture_) SDL_SetTextureScaleMode(picture_.get(), SDL_ScaleModeLinear);
    size_ = size;
    generation_ = graphics_.generation();
  }
  SDL_Texture* const output = SDL_GetRenderTarget(renderer);
  const bool can_enlarge = picture_ && SDL_SetRenderTarget(renderer, picture_.get()) == 0;
  draw_picture();
  if (!can_enlarge) return {{}, graphics_.size()};  // Not every renderer draws to textures.
  SDL_SetRenderTarget(renderer, output);

  const SDL_Point middle = graphics_.sprites().pixel(centre);
  const auto shrunk = [zoom](int pixels) {
    return std::clamp(static_cast<int>(std::lround(pixels / zoom)), 1, pixels);
  };
  SDL_Rect seen{0, 0, shrunk(size.x), shrunk(size.y)};
  seen.x = std::clamp(middle.x - seen.w / 2, 0, size.x - seen.w);
  seen.y = std::clamp(middle.y - seen.h / 2, 0, size.y - seen.h);
  SDL_RenderCopy(renderer, picture_.get(), &seen, nullptr);
  const double unit = 1 / graphics_.scale();
  return {{seen.x * unit, seen.y * unit}, {(seen.x + seen.w) * unit, (seen.y + seen.h) * unit}};
}

}  // namespace qs::render
