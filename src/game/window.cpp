#include "quarterstitch/game/window.hpp"

#include <SDL_opengl.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <string_view>

#include "quarterstitch/platform/process.hpp"
#include "quarterstitch/render/graphics.hpp"

namespace qs::game {
namespace {

constexpr int usual_frame_rate = 60;
constexpr SDL_Point smallest_window{320, 180};
constexpr double share_of_large_display = 0.8;

/// With no display SDL quietly picks a driver that draws nowhere, and the game would run unseen.
bool is_unseen_by_accident(std::string_view driver) {
  const char* const asked = SDL_getenv("SDL_VIDEODRIVER");
  const bool on_purpose = asked != nullptr && *asked != '\0';
  return !on_purpose && (driver == "offscreen" || driver == "dummy" || driver == "evdev");
}

/// The design size; less on a small display, and more, by halves, on a large one.
physics::Vec2 starting_size() {
  SDL_Rect display;
  if (SDL_GetDisplayUsableBounds(0, &display) != 0) return render::design_size;
  const double fit = std::min(display.w / render::design_size.x, display.h / render::design_size.y);
  const double roomy = std::floor(2 * fit * share_of_large_display) / 2;
  return render::design_size * std::max(std::min(fit, 1.0), roomy);
}

bool is_x11() { return std::string_view(SDL_GetCurrentVideoDriver()) == "x11"; }

/// Whether the renderer just made uses OpenGL with no graphics card behind it, as in a virtual machine.
bool is_opengl_emulated() {
  if (SDL_GL_GetCurrentContext() == nullptr) return false;
  const auto get_string = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
  const GLubyte* const name = get_string != nullptr ? get_string(GL_RENDERER) : nullptr;
  if (name == nullptr) return false;
  const std::string_view device = reinterpret_cast<const char*>(name);
  return device.starts_with("llvmpipe") || device.starts_with("softpipe");
}

SDL_Window* create_window() {
  const physics::Vec2 size = starting_size();
  // Hidden at first: making a renderer may make the window again, which would flash and count as losing focus.
  return SDL_CreateWindow("Quarterstitch", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, static_cast<int>(size.x),
                          static_cast<int>(size.y),
                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
}

}  // namespace

std::string take_sdl_text(char* text) {
  const render::Handle<char, SDL_free> owned(text);
  return owned ? owned.get() : "";
}

std::filesystem::path take_sdl_path(char* path) {
  const std::string text = take_sdl_text(path);
  return std::u8string(text.begin(), text.end());
}

Window::Library::Library() {
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  // The prompts count on this, so it is not left to the environment.
  SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || is_unseen_by_accident(SDL_GetCurrentVideoDriver())) {
    const std::string message = SDL_WasInit(SDL_INIT_VIDEO) != 0
                                    ? "there is no display to open a window on"
                                    : fmt::format("there is no display to open a window on ({})", SDL_GetError());
    SDL_Quit();
    throw NoDisplay(message);
  }
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // If this fails, there is still the keyboard.
  SDL_StopTextInput();                         // Or an input method would take the letter keys.

  // SDL would send the software renderer's frames through OpenGL, which is slow just where that renderer is used.
  // X11 can show them directly; not every driver can.
  if (is_x11()) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

Window::Library::~Library() { SDL_Quit(); }

Window::Window() {
  // SDL's own software renderer draws this game at a fraction of the cost of an emulated OpenGL. Merely loading that
  // takes tens of MiB, so it is not tried where there is plainly no card.
  const bool ours_to_choose = is_x11() && SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr;
  open(ours_to_choose && !platform::has_graphics_device() ? SDL_RENDERER_SOFTWARE : 0);
  if (ours_to_choose && is_opengl_emulated()) open(SDL_RENDERER_SOFTWARE);

  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer(), &info);
  has_vsync_ = (info.flags & SDL_RENDERER_ACCELERATED) != 0 && SDL_RenderSetVSync(renderer(), 1) == 0;
  SDL_SetWindowMinimumSize(handle(), smallest_window.x, smallest_window.y);
}

void Window::show(SDL_Point size, bool maximised) {
  SDL_Rect display;
  if (size.x > 0 && size.y > 0 && SDL_GetDisplayUsableBounds(0, &display) == 0) {
    SDL_SetWindowSize(handle(), std::min(size.x, display.w), std::min(size.y, display.h));
    SDL_SetWindowPosition(handle(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
  }
  if (maximised) SDL_MaximizeWindow(handle());
  SDL_ShowWindow(handle());
}

SDL_Point Window::size() const {
  SDL_Point size{};
  SDL_GetWindowSize(handle(), &size.x, &size.y);
  return size;
}

bool Window::is_maximised() const { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_MAXIMIZED) != 0; }

void Window::open(Uint32 renderer_flags) {
  renderer_.reset();
  window_.reset(render::checked(create_window(), "cannot open a window"));
  renderer_.reset(render::checked(SDL_CreateRenderer(handle(), -1, renderer_flags), "cannot draw in the window"));
}

bool Window::is_fullscreen() const { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0; }

void Window::set_fullscreen(bool fullscreen) {
  if (fullscreen == is_fullscreen()) return;
  SDL_SetWindowFullscreen(handle(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

int Window::frame_rate() const {
  SDL_DisplayMode mode;
  const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode) == 0;
  if (!known || mode.refresh_rate <= 0) return usual_frame_rate;
  // 59.94 Hz may be reported as 59, and a limit just under the true rate would miss a refresh every second.
  return mode.refresh_rate + (has_vsync_ ? 1 : 0);
}

}  // namespace qs::game
