#include "quarterstitch/render/inset.hpp"

#include <algorithm>
#include <cmath>

#include "sprites/sprite_cache.hpp"

namespace qs::render {

namespace {

/// Makes a texture the renderer's output while it lives.
class Target {
 public:
  Target(SDL_Renderer* renderer, SDL_Texture* texture) : renderer_(renderer), outer_(SDL_GetRenderTarget(renderer)) {
    if (SDL_SetRenderTarget(renderer, texture) != 0) throw_sdl_error("cannot draw in a texture");
  }
  ~Target() { SDL_SetRenderTarget(renderer_, outer_); }
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;

 private:
  SDL_Renderer* renderer_;
  SDL_Texture* outer_;
};

SDL_Rect rect_of(const Box& box, Vec2 scale) {
  const auto whole = [](double value) { return static_cast<int>(std::lround(value)); };
  return {whole(box.min.x * scale.x), whole(box.min.y * scale.y), whole((box.max.x - box.min.x) * scale.x),
          whole((box.max.y - box.min.y) * scale.y)};
}

}  // namespace

void Snapshot::take(const Graphics& graphics, SDL_Point pixels, const std::function<void()>& draw) {
  if (!is_good(graphics) || pixels.x != pixels_.x || pixels.y != pixels_.y) {
    texture_.reset(checked(
        SDL_CreateTexture(graphics.renderer(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, pixels.x, pixels.y),
        "cannot make a texture"));
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
    pixels_ = pixels;
    losses_ = graphics.losses();
  }
  const Target target(graphics.renderer(), texture_.get());
  draw();
}

void Snapshot::draw(Graphics& graphics, const Box& place, const Box& part) const {
  const SDL_Rect source = rect_of(part, {1.0 * pixels_.x, 1.0 * pixels_.y});
  const SDL_Rect target = rect_of(place, {graphics.scale(), graphics.scale()});
  SDL_RenderCopy(graphics.renderer(), texture_.get(), &source, &target);
}

Inset::Inset(Graphics& outer, Vec2 extent, Vec2 size) : outer_(outer), extent_(extent) {
  picture_.take(outer, pixels_for(size), [&] { graphics_.emplace(outer, extent); });
}

/// More than the output has for it, if the room would not fit those with the smallest tiles.
SDL_Point Inset::pixels_for(Vec2 size) const {
  const double least = std::max(extent_.x / size.x, extent_.y / size.y) * smallest_tile / physics::tile_size;
  const SDL_Rect own = rect_of({{}, size}, {outer_.scale(), outer_.scale()});
  return {std::max(own.w, static_cast<int>(std::ceil(size.x * least))),
          std::max(own.h, static_cast<int>(std::ceil(size.y * least)))};
}

void Inset::paint(Vec2 size, const std::function<void()>& draw) {
  const bool was_lost = !picture_.is_good(outer_);
  picture_.take(outer_, pixels_for(size), [&] {
    if (was_lost) graphics().handle({.type = SDL_RENDER_DEVICE_RESET});
    graphics().set_look(outer_.look());
    graphics().begin_frame();
    draw();
  });
}

}  // namespace qs::render
