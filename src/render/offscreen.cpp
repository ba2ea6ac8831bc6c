#include "quarterstitch/render/offscreen.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

namespace qs::render {
namespace {

SurfaceHandle blank_surface(int width, int height, SDL_PixelFormatEnum format) {
  return SurfaceHandle(checked(SDL_CreateRGBSurfaceWithFormat(0, width, height, SDL_BITSPERPIXEL(format), format),
                               fmt::format("cannot make a picture of {} x {}", width, height)));
}

}  // namespace

Offscreen::Offscreen(int width, int height)
    : surface_(blank_surface(width, height, SDL_PIXELFORMAT_RGB888)),
      renderer_(checked(SDL_CreateSoftwareRenderer(surface_.get()), "cannot make a software renderer")) {}

SurfaceHandle capture(SDL_Renderer* renderer) {
  int width = 0;
  int height = 0;
  if (SDL_GetRendererOutputSize(renderer, &width, &height) != 0) throw_sdl_error("cannot measure the picture");
  SurfaceHandle picture = blank_surface(width, height, SDL_PIXELFORMAT_RGB24);
  if (SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB24, picture->pixels, picture->pitch) != 0) {
    throw_sdl_error("cannot read the picture");
  }
  return picture;
}

std::string encode_png(SDL_Renderer* renderer) {
  constexpr std::size_t header_room = 4096;
  const SurfaceHandle picture = capture(renderer);
  std::string bytes(std::size_t{4} * picture->w * picture->h + picture->h + header_room, '\0');
  const Handle<SDL_RWops, SDL_RWclose> stream(
      checked(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), "cannot encode a PNG"));
  if (IMG_SavePNG_RW(picture.get(), stream.get(), 0) != 0) throw_sdl_error("cannot encode a PNG");
  bytes.resize(SDL_RWtell(stream.get()));
  return bytes;
}

}  // namespace qs::render
