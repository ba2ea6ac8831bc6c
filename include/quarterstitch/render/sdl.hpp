#pragma once

#include <SDL.h>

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

/// Throws `std::runtime_error`: "cannot `action`: SDL's reason".
[[noreturn]] inline void throw_sdl_error(std::string_view action) {
  throw std::runtime_error("cannot " + std::string(action) + ": " + SDL_GetError());
}

/// What an SDL call made, or `throw_sdl_error(action)` if it made nothing.
template <class Object>
Object* checked(Object* made, std::string_view action) {
  if (made == nullptr) throw_sdl_error(action);
  return made;
}

}  // namespace qs::render
