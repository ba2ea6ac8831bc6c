#pragma once

#include <string>

#include "quarterstitch/render/sdl.hpp"

namespace qs::render {

/// A software renderer that draws to memory. It needs no display, and no `SDL_Init`.
class Offscreen {
 public:
  /// In pixels.
  Offscreen(int width, int height);

  SDL_Renderer* renderer() const { return renderer_.get(); }

 private:
  SurfaceHandle surface_;
  RendererHandle renderer_;
};

/// What has been drawn so far, as `SDL_PIXELFORMAT_RGB24`. For a window, call it before presenting.
SurfaceHandle capture(SDL_Renderer* renderer);

/// `capture(renderer)`, as the bytes of a PNG file.
std::string encode_png(SDL_Renderer* renderer);

}  // namespace qs::render
