#include "photo/miniature.hpp"

#include <cmath>

#include "parts/parts.hpp"
#include "quarterstitch/world/step.hpp"
#include "scenery_view.hpp"

namespace qs::render {
namespace {

constexpr double oversampling = 2;  // Stitches finer than a pixel then blend, and do not sparkle.

/// The room's pixels that a picture of this shape shows: all of the room, in its middle.
PixelRect framing(const world::Room& room, PictureSize size, int tile) {
  const PictureSize whole{room.columns() * tile, room.rows() * tile};
  const double zoom = std::max(1.0 * whole.width / size.width, 1.0 * whole.height / size.height);
  const int width = static_cast<int>(std::ceil(size.width * zoom));
  const int height = static_cast<int>(std::ceil(size.height * zoom));
  return {(whole.width - width) / 2, (whole.height - height) / 2, width, height};
}

void draw_unlettered(Graphics& graphics, const world::Room& room, PixelRect view, const std::stop_token& stop) {
  SceneryView scenery(graphics, room);
  scenery.prepare(view, std::nullopt);
  scenery.finish(view, stop);
  if (stop.stop_requested()) return;
  scenery.draw(view, {});
  const world::State state = begin(room);
  const Changes changes;
  const KeyNames keys;
  Frame frame{.graphics = graphics,
              .room = room,
              .before = state,
              .state = state,
              .blend = 1,
              .seconds = 0,
              .changes = changes,
              .keys = keys,
              .origin = {view.x, view.y}};
  for (const auto draw_part : part_drawers) {
    if (draw_part != draw_signs && !stop.stop_requested()) draw_part(frame);
  }
}

/// Each pixel is the mean of those that it covers in a picture that is no smaller.
Canvas shrunk(const SDL_Surface& picture, PictureSize size) {
  Canvas canvas({0, 0, size.width, size.height}, 1);
  for_each_pixel(canvas.area(), [&](int x, int y) {
    const int left = x * picture.w / size.width;
    const int top = y * picture.h / size.height;
    const PixelRect covered{left, top, (x + 1) * picture.w / size.width - left,
                            (y + 1) * picture.h / size.height - top};
    Colour sum;
    for_each_pixel(covered, [&](int column, int row) {
      const auto* bytes = static_cast<const std::uint8_t*>(picture.pixels) + std::ptrdiff_t{row} * picture.pitch +
                          std::ptrdiff_t{column} * picture.format->BytesPerPixel;
      sum = sum + Colour{from_byte(bytes[0]), from_byte(bytes[1]), from_byte(bytes[2])};
    });
    canvas.at(x, y) = pack(sum * (1.0F / static_cast<float>(covered.width * covered.height)));
  });
  return canvas;
}

}  // namespace

Canvas paint_miniature(const world::Room& room, const std::filesystem::path& assets, PictureSize size,
                       const std::stop_token& stop) {
  const double fitting_tile = std::min(1.0 * size.width / room.columns(), 1.0 * size.height / room.rows());
  const int tile = std::max(smallest_tile, static_cast<int>(std::ceil(fitting_tile * oversampling)));
  const PixelRect view = framing(room, size, tile);
  const Offscreen picture(view.width, view.height);
  // Graphics rounds its tile down, so half a pixel to spare keeps it at this one.
  Graphics graphics(picture.renderer(), assets,
                    Vec2{1.0 * view.width, 1.0 * view.height} * (physics::tile_size / (tile + 0.5)),
                    /*most_helpers=*/0);
  draw_unlettered(graphics, room, view, stop);
  return stop.stop_requested() ? Canvas{} : shrunk(*capture(picture.renderer()), size);
}

}  // namespace qs::render
