#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "quarterstitch/render/sdl.hpp"

namespace qs::game {

/// There is no screen on which a window could be seen.
struct NoDisplay : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Frees a text that SDL has handed over, and gives a copy. Null gives an empty one.
std::string take_sdl_text(char* text);
std::filesystem::path take_sdl_path(char* path);

inline std::string clipboard_text() { return take_sdl_text(SDL_GetClipboardText()); }

/// The game's one window, and SDL itself for as long as it is open.
class Window {
 public:
  /// It is hidden until `show`. Throws `NoDisplay`, or `std::runtime_error` for any other failure.
  Window();

  SDL_Window* handle() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }

  /// At that size, as far as it fits the display. A side of 0 gives the usual size.
  void show(SDL_Point size, bool maximised);

  SDL_Point size() const;
  bool is_maximised() const;
  bool is_fullscreen() const;
  void set_fullscreen(bool fullscreen);

  /// The most frames a second worth drawing on the display that the window is on now.
  int frame_rate() const;

 private:
  struct Library {
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  void open(Uint32 renderer_flags);

  Library library_;
  render::WindowHandle window_;
  render::RendererHandle renderer_;
  bool has_vsync_ = false;
};

}  // namespace qs::game
