#include "overlay/chalk.hpp"

#include <algorithm>
#include <cmath>

namespace qs::workbench {
namespace {

constexpr double slate_opacity = 0.88;
constexpr double slate_edge_opacity = 0.35;

}  // namespace

void fill(render::Graphics& graphics, const Box& box, std::uint32_t colour, double opacity) {
  const auto pixel = [&](double length) { return static_cast<int>(std::lround(length * graphics.scale())); };
  const auto channel = [&](int shift) { return static_cast<Uint8>(colour >> shift); };
  const SDL_Rect rect{pixel(box.min.x), pixel(box.min.y), std::max(1, pixel(box.max.x) - pixel(box.min.x)),
                      std::max(1, pixel(box.max.y) - pixel(box.min.y))};
  SDL_SetRenderDrawBlendMode(graphics.renderer(), SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(graphics.renderer(), channel(16), channel(8), channel(0),
                         static_cast<Uint8>(opacity * SDL_ALPHA_OPAQUE));
  SDL_RenderFillRect(graphics.renderer(), &rect);
}

void outline(render::Graphics& graphics, const Box& box, std::uint32_t colour, double width, double opacity) {
  const Box inner = grown(box, -width);
  for (const Box& side : {Box{box.min, {box.max.x, inner.min.y}}, Box{{box.min.x, inner.max.y}, box.max},
                          Box{{box.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
                          Box{{inner.max.x, inner.min.y}, {box.max.x, inner.max.y}}}) {
    fill(graphics, side, colour, opacity);
  }
}

void draw_slate(render::Graphics& graphics, const Box& box) {
  fill(graphics, box, chalk::slate, slate_opacity);
  outline(graphics, box, chalk::white, 1, slate_edge_opacity);
}

}  // namespace qs::workbench
