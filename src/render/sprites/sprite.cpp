#include "sprites/sprite.hpp"

#include <algorithm>
#include <cmath>

namespace qs::render {
namespace {

constexpr Pixel faintest_alpha = 3;
constexpr Pixel solid_alpha = 200;

PixelRect bounds_of_alpha(const Canvas& canvas, Pixel least) {
  const PixelRect area = canvas.area();
  SDL_Point min{area.right(), area.bottom()};
  SDL_Point max{area.x, area.y};
  for_each_pixel(area, [&](int x, int y) {
    if (canvas.at(x, y) >> 24 < least) return;
    min = {std::min(min.x, x), std::min(min.y, y)};
    max = {std::max(max.x, x + 1), std::max(max.y, y + 1)};
  });
  return {min.x, min.y, max.x - min.x, max.y - min.y};
}

}  // namespace

Sprite::Sprite(SDL_Renderer* renderer, const Canvas& canvas)
    : extent_(canvas.area()),
      shown_(bounds_of_alpha(canvas, faintest_alpha)),
      body_(bounds_of_alpha(canvas, solid_alpha)) {
  if (shown_.empty()) return;
  shown_ = intersection(shown_.grown(1), extent_);  // A clear border keeps its edges smooth when it is turned.
  upload(renderer, canvas, SDL_PIXELFORMAT_ARGB8888);

  SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
}

Sprite Sprite::opaque(SDL_Renderer* renderer, const Canvas& canvas) {
  Sprite sprite;
  sprite.extent_ = sprite.shown_ = sprite.body_ = canvas.area();
  sprite.is_opaque_ = true;
  sprite.upload(renderer, canvas, SDL_PIXELFORMAT_RGB888);
  return sprite;
}

void Sprite::upload(SDL_Renderer* renderer, const Canvas& canvas, SDL_PixelFormatEnum format) {
  renderer_ = renderer;
  // SDL's software renderer run-length encodes static textures, which is slow to do and undo; streaming ones are plain.
  texture_.reset(checked(SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STREAMING, shown_.width, shown_.height),
                         "cannot make a texture"));
  if (SDL_UpdateTexture(texture_.get(), nullptr, &canvas.at(shown_.x, shown_.y), canvas.pitch()) != 0) {
    throw_sdl_error("cannot fill a texture");
  }
}

void Sprite::draw_roughly(SDL_Point anchor, double size) const {
  SDL_Rect output;
  if (empty()) return;
  SDL_RenderGetViewport(renderer_, &output);
  const auto sized = [](int pixels, double by) { return static_cast<int>(std::lround(pixels * by)); };
  const PixelRect whole{anchor.x + sized(shown_.x, size), anchor.y + sized(shown_.y, size), sized(shown_.width, size),
                        sized(shown_.height, size)};
  const PixelRect seen = intersection(whole, {0, 0, output.w, output.h});
  if (seen.empty()) return;
  const SDL_Rect source{sized(seen.x - whole.x, 1 / size), sized(seen.y - whole.y, 1 / size),
                        sized(seen.width, 1 / size), sized(seen.height, 1 / size)};
  const SDL_Rect target{seen.x, seen.y, seen.width, seen.height};
  SDL_RenderCopy(renderer_, texture_.get(), &source, &target);
}

void Sprite::draw(SDL_Point anchor, const Placing& placing) const {
  if (empty()) return;
  const auto channel = [&](int shift) { return static_cast<Uint8>(placing.tint >> shift); };
  SDL_SetTextureColorMod(texture_.get(), channel(16), channel(8), channel(0));
  SDL_SetTextureBlendMode(texture_.get(),
                          is_opaque_ && placing.opacity >= 1 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetTextureAlphaMod(texture_.get(), to_byte(static_cast<float>(placing.opacity)));

  const Vec2 size = placing.stretch * placing.size;
  const auto sized = [&](int x, int y) {
    return SDL_Point{static_cast<int>(std::lround(x * size.x)), static_cast<int>(std::lround(y * size.y))};
  };
  const SDL_Point pivot = sized(-shown_.x, -shown_.y);
  const SDL_Point reach = sized(shown_.right(), shown_.bottom());
  const SDL_Rect target{anchor.x - pivot.x, anchor.y - pivot.y, pivot.x + reach.x, pivot.y + reach.y};
  if (SDL_RectEmpty(&target) == SDL_TRUE) return;
  if (placing.degrees == 0) {
    SDL_RenderCopy(renderer_, texture_.get(), nullptr, &target);
  } else {
    SDL_RenderCopyEx(renderer_, texture_.get(), nullptr, &target, placing.degrees, &pivot, SDL_FLIP_NONE);
  }
}

}  // namespace qs::render
