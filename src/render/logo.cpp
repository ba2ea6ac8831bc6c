#include "quarterstitch/render/logo.hpp"

#include "sprites/workshop.hpp"

namespace qs::render {

void draw_logo(Graphics& graphics, Vec2 centre, double size) {
  Workshop& workshop = graphics.workshop();
  const Cut cut{.size = size, .outline = 0xfff6e0, .outline_width = 3, .pose = {}};
  workshop.art("hud/logo", cut).draw(workshop.pixel(centre));
}

}  // namespace qs::render
