#pragma once

#include <cstdint>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/sdl.hpp"

namespace qs::render {

/// With no turn and no change of size, drawing is a plain copy, which is by far the fastest and sharpest.
struct Placing {
  double opacity = 1;
  double degrees = 0;  ///< Clockwise, about the anchor.
  double size = 1;
  std::uint32_t tint = 0xffffff;
  Vec2 stretch{1, 1};  ///< Of its width and its height, before it is turned.
};

/// A canvas as a texture. Its anchor is the canvas's origin.
class Sprite {
 public:
  /// Draws nothing.
  Sprite() = default;

  /// Keeps only the part that shows.
  Sprite(SDL_Renderer* renderer, const Canvas& canvas);

  /// For a canvas with nothing showing through: at full opacity it is copied, not blended.
  static Sprite opaque(SDL_Renderer* renderer, const Canvas& canvas);

  bool empty() const { return texture_ == nullptr; }

  /// The canvas's area, clear margins included.
  PixelRect extent() const { return extent_; }

  /// The output's pixels that its solid part covers, leaving out shadows and glows.
  SDL_Rect body_at(SDL_Point anchor) const {
    return {anchor.x + body_.x, anchor.y + body_.y, body_.width, body_.height};
  }

  void draw(SDL_Point anchor, const Placing& placing = {}) const;

  /// Enlarged, and cut to the output at the nearest whole pixels of its own. SDL's software renderer takes several
  /// times as long over one that sticks out.
  void draw_roughly(SDL_Point anchor, double size) const;

 private:
  void upload(SDL_Renderer* renderer, const Canvas& canvas, SDL_PixelFormatEnum format);

  SDL_Renderer* renderer_ = nullptr;
  TextureHandle texture_;
  PixelRect extent_;
  PixelRect shown_;
  PixelRect body_;
  bool is_opaque_ = false;
};

}  // namespace qs::render
