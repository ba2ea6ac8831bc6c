#include "sprites/ring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "quarterstitch/paint/fabric.hpp"
#include "quarterstitch/paint/stitch.hpp"

namespace qs::render {

const Sprite& ring(SpriteCache& sprites, double radius, std::uint32_t colour, double share) {
  constexpr int steps = 16;  // Each is a sprite of its own.
  constexpr int pieces_a_step = 3;
  constexpr Thread edge{.colour = rgb(0x33202c), .width = 6, .shadow = 0};
  const int pieces = pieces_a_step * static_cast<int>(std::ceil(std::clamp(share, 0.0, 1.0) * steps));
  return sprites.keep(fmt::format("ring {} {} {}", radius, colour, pieces), [&] {
    const double scale = sprites.loom().scale();
    Canvas canvas(pixels_covering(physics::square({}, 2 * (radius + edge.width)), scale), scale);
    if (pieces == 0) return canvas;
    Path path;
    for (int piece = 0; piece <= pieces; ++piece)
      path.push_back(heading(std::numbers::pi * (2.0 * piece / (steps * pieces_a_step) - 0.5)) * radius);
    yarn(canvas, path, edge);
    yarn(canvas, path, {.colour = rgb(colour), .width = 3.8, .shadow = 0});
    return canvas;
  });
}

}  // namespace qs::render
