#pragma once

#include <SDL.h>
#include <fmt/core.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

// Owning handles for SDL's objects.
namespace qs::render {

template <auto Destroy>
struct Destroyer {
  template <class Object>
  void operator()(Object* object) const {
    Destroy(object);
  }
};

template <class Object, auto Destroy>
using Handle = std::unique_ptr<Object, Destroyer<Destroy>>;

using WindowHandle = Handle<SDL_Window, SDL_DestroyWindow>;
using RendererHandle = Handle<SDL_Renderer, SDL_DestroyRenderer>;
using TextureHandle = Handle<SDL_Texture, SDL_DestroyTexture>;
using SurfaceHandle = Handle<SDL_Surface, SDL_FreeSurface>;

/// Throws `std::runtime_error`: "`failure`: SDL's reason".
[[noreturn]] inline void throw_sdl_error(std::string_view failure) {
  throw std::runtime_error(fmt::format("{}: {}", failure, SDL_GetError()));
}

/// What an SDL call made, or `throw_sdl_error(failure)` if it made nothing.
template <class Object>
Object* checked(Object* made, std::string_view failure) {
  if (made == nullptr) throw_sdl_error(failure);
  return made;
}

}  // namespace qs::render
