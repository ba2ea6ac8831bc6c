#include "quarterstitch/input/pointer.hpp"

namespace qs::input {

std::optional<Pointer> pointer_of(const SDL_Event& event, double units_per_point) {
  using Kind = Pointer::Kind;
  const auto at = [&](Kind kind, int x, int y) { return Pointer{kind, {x * units_per_point, y * units_per_point}}; };
  if (event.type == SDL_MOUSEMOTION) {
    // A window that opens under a resting mouse reports a move of no length, which must not take a menu's focus.
    const SDL_MouseMotionEvent& motion = event.motion;
    if (motion.windowID != 0 && motion.xrel == 0 && motion.yrel == 0) return std::nullopt;
    return at(Kind::move, motion.x, motion.y);
  }
  if (event.type == SDL_MOUSEWHEEL) return Pointer{.kind = Kind::wheel, .notches = -event.wheel.y};
  if (event.type != SDL_MOUSEBUTTONDOWN && event.type != SDL_MOUSEBUTTONUP) return std::nullopt;

  const SDL_MouseButtonEvent& click = event.button;
  const bool down = event.type == SDL_MOUSEBUTTONDOWN;
  if (click.button == SDL_BUTTON_LEFT) return at(down ? Kind::press : Kind::release, click.x, click.y);
  if (click.button == SDL_BUTTON_RIGHT && down) return at(Kind::back, click.x, click.y);
  return std::nullopt;
}

}  // namespace qs::input
