#include "quarterstitch/game/icon.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/paint/svg.hpp"

namespace qs::game {
namespace {

constexpr double icon_side = 128;  // Pixels.

paint::Canvas draw_icon(const std::filesystem::path& file) {
  const paint::Svg drawing = paint::Svg::load(file);
  const physics::Vec2 size = drawing.view_box().max - drawing.view_box().min;
  return drawing.canvas(icon_side / std::max(size.x, size.y));
}

}  // namespace

void set_icon(Window& window, const std::filesystem::path& assets, std::ostream& warnings) {
  try {
    paint::Canvas icon = draw_icon(assets / "art" / "icon.svg");
    const paint::PixelRect area = icon.area();
    const render::SurfaceHandle surface(
        render::checked(SDL_CreateRGBSurfaceWithFormatFrom(&icon.at(area.x, area.y), area.width, area.height,
                                                           SDL_BITSPERPIXEL(SDL_PIXELFORMAT_ARGB8888), icon.pitch(),
                                                           SDL_PIXELFORMAT_ARGB8888),
                        "cannot draw the icon"));
    SDL_SetWindowIcon(window.handle(), surface.get());
  } catch (const std::runtime_error& failure) {
    warnings << fmt::format("quarterstitch: the window has no icon: {}\n", printable(failure.what()));
  }
}

}  // namespace qs::game
