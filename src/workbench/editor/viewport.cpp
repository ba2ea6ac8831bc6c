#include "editor/viewport.hpp"

#include <algorithm>
#include <cmath>

#include "editor/shapes.hpp"
#include "overlay/chalk.hpp"

namespace qs::workbench {
namespace {

// In design units.
constexpr double least_tile = 2;
constexpr double largest_tile = 72;
constexpr double largest_fitted_tile = 48;
constexpr double fitting_margin = 22;  // Room for the knobs that resize.
constexpr double revealing_margin = 50;
constexpr double zoom_step = 1.3;

}  // namespace

Box Viewport::box() const { return {{side_bar_depth, top_bar_depth}, graphics_.size() - Vec2{0, bottom_bar_depth}}; }

render::Lens Viewport::lens() const {
  const double scale = graphics_.scale();
  const int tile = std::max(render::smallest_tile, static_cast<int>(tile_ * scale));
  const Vec2 origin = centre_ * (tile / physics::tile_size) - centre_of(box()) * scale;
  return {tile, {static_cast<int>(std::lround(origin.x)), static_cast<int>(std::lround(origin.y))}, scale};
}

void Viewport::fit(Vec2 room_size) {
  const Box inner = grown(box(), -fitting_margin);
  const Vec2 space = inner.max - inner.min;
  room_size_ = room_size;
  centre_ = room_size * 0.5;
  tile_ = std::clamp(physics::tile_size * std::min(space.x / room_size.x, space.y / room_size.y), least_tile,
                     largest_fitted_tile);
  is_fitted_ = true;
}

void Viewport::zoom(int steps, Vec2 about) {
  const Vec2 was_at = lens().to_output(about);
  const double least = std::min(largest_tile, std::max(least_tile, render::smallest_tile / graphics_.scale()));
  tile_ = std::clamp(std::max(tile_, least) * std::pow(zoom_step, steps), least, largest_tile);
  pan(lens().to_output(about) - was_at);
}

void Viewport::pan(Vec2 by) {
  centre_ += by * (1 / lens().zoom());
  centre_ = {std::clamp(centre_.x, 0.0, room_size_.x), std::clamp(centre_.y, 0.0, room_size_.y)};
  is_fitted_ = false;
}

void Viewport::reveal(Vec2 point) {
  const Vec2 at = lens().to_output(point);
  if (is_fitted_ && contains(box(), at)) return;
  pan(at - nearest_in(grown(box(), -revealing_margin), at));
}

}  // namespace qs::workbench
