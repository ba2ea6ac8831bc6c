#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "quarterstitch/render/offscreen.hpp"
#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/room_view.hpp"
#include "quarterstitch/world/step.hpp"
#include "support/rooms.hpp"

namespace qs::test {

inline constexpr const char* shipped_assets = QUARTERSTITCH_SOURCE_DIR "/assets";

/// What a renderer shows, as 0xRRGGBB.
inline render::Canvas picture_of(SDL_Renderer* renderer) {
  const render::SurfaceHandle surface = render::capture(renderer);
  render::Canvas picture({0, 0, surface->w, surface->h}, 1);
  SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                    SDL_PIXELFORMAT_RGB888, &picture.at(0, 0), picture.pitch());
  return picture;
}

/// The greatest difference in one channel, from 0 to 255.
inline int contrast(render::Pixel a, render::Pixel b) {
  const auto in_channel = [&](int shift) {
    return std::abs(static_cast<int>((a >> shift & 255) - (b >> shift & 255)));
  };
  return std::max({in_channel(0), in_channel(8), in_channel(16)});
}

/// The bounds of the pixels in `area` where two pictures differ by more than a shadow does.
inline render::PixelRect difference(const render::Canvas& a, const render::Canvas& b, render::PixelRect area) {
  constexpr int deepest_shadow = 90;
  SDL_Point min{area.right(), area.bottom()};
  SDL_Point max{area.x, area.y};
  for_each_pixel(area, [&](int x, int y) {
    if (contrast(a.at(x, y), b.at(x, y)) <= deepest_shadow) return;
    min = {std::min(min.x, x), std::min(min.y, y)};
    max = {std::max(max.x, x + 1), std::max(max.y, y + 1)};
  });
  return {min.x, min.y, max.x - min.x, max.y - min.y};
}

/// A walled room, with the start at the bottom left and the zipper at the bottom right.
inline world::Plan hall(int columns = 32, int rows = 18) {
  std::vector<std::string> tiles(rows, "#" + std::string(columns - 2, '.') + "#");
  tiles.front() = tiles.back() = std::string(columns, '#');
  tiles[rows - 2][2] = '@';
  tiles[rows - 2][columns - 3] = 'E';
  return plan_of(tiles);
}

/// A room being played and drawn, with no window.
struct Stage {
  explicit Stage(const world::Plan& plan, int width = 1280, int height = 720) : screen(width, height), room(plan) {}

  void play(world::Keys keys, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      before = state;
      view.on_tick(before, state, step(room, state, keys));
    }
  }

  render::Canvas picture(double blend = 1) {
    graphics.begin_frame();
    view.draw(before, state, blend);
    return picture_of(screen.renderer());
  }

  /// With the runner put somewhere, at rest.
  render::Canvas picture_at(physics::Vec2 position) {
    state.runner.position = position;
    before = state;
    return picture();
  }

  render::Offscreen screen;
  render::Graphics graphics{screen.renderer(), shipped_assets};
  world::Room room;
  render::RoomView view{graphics, room};
  world::State state = begin(room);
  world::State before = state;
};

inline int grey(paint::Pixel pixel) {
  const paint::Colour colour = paint::rgb(pixel);
  return paint::to_byte(0.3F * colour.red + 0.59F * colour.green + 0.11F * colour.blue);
}

}  // namespace qs::test
