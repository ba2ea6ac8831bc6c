#include <algorithm>

#include "quarterstitch/render/story_quilt.hpp"

namespace qs::render {
namespace {

constexpr double border_share = 0.06;  // Of the quilt's height.
constexpr double patch_share = 0.9;    // Of the grid's pitch. The rest is sashing.

struct QuiltGrid {
  int columns = 0;
  int rows = 0;
};

QuiltGrid grid_for(int patches) {
  int rows = 2;
  while (2 * rows * rows < patches) ++rows;
  return {std::max((patches + rows - 1) / rows, (3 * rows + 1) / 2), rows};
}

}  // namespace

QuiltLayout::QuiltLayout(std::size_t patches, const physics::Box& room) {
  const auto [columns, rows] = grid_for(static_cast<int>(patches));
  const double pitch_share = (1 - 2 * border_share) / rows;
  const double aspect = columns * pitch_share + 2 * border_share;
  const double height = std::min(room.max.y - room.min.y, (room.max.x - room.min.x) / aspect);
  const Vec2 half = Vec2{aspect, 1} * (height / 2);
  bounds_ = {centre_of(room) - half, centre_of(room) + half};

  const int places = columns * rows;
  const int hearts = places - static_cast<int>(patches);
  const double pitch = height * pitch_share;
  const Vec2 corner = bounds_.min + Vec2{1, 1} * (height * border_share);
  for (int place = 0; place < places; ++place) {
    const int row = place / columns;
    const Vec2 centre = corner + Vec2{place % columns + 0.5, row + 0.5} * pitch;
    // Each heart is in the middle of an equal share of the places.
    const int laid = static_cast<int>(hearts_.size());
    const bool is_heart = laid < hearts && place == (2 * laid + 1) * places / (2 * hearts);
    (is_heart ? hearts_ : patches_).push_back(physics::square(centre, pitch * patch_share));
  }
}

}  // namespace qs::render
