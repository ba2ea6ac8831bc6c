#include <algorithm>
#include <cmath>
#include <vector>

#include "parts/parts.hpp"

namespace qs::render {
namespace {

constexpr int rising_poses = 4;
constexpr double first_height = 0.45;  // Of a standing needle.
constexpr double last_height = 0.8;
constexpr double tremble = 11;               // degrees
constexpr physics::Ticks tremble_ticks = 6;  // each way

/// The needles rise as the fuse burns, and tremble all the while.
Pose stirring_pose(physics::Ticks burnt, physics::Ticks delay) {
  const double risen = std::round(1.0 * rising_poses * burnt / delay) / rising_poses;
  const double height = std::lerp(first_height, last_height, risen);
  const double lean = burnt / tremble_ticks % 2 == 0 ? tremble : -tremble;
  return {{"left", {}, lean, height}, {"middle", {}, -lean, height}, {"right", {}, lean, height}};
}

const Sprite& sprite_of(const Frame& frame, int index) {
  const world::Popup& popup = frame.room.plan().popups[index];
  const world::Fuse fuse = frame.state.popups[index];
  SpriteOptions options{.degrees = standing_degrees(-popup.points), .outline_width = 0.9, .shadow = Shadow::close};
  if (is_popup_standing(frame.room, frame.state, index)) return frame.sprites().art("parts/needles", options);
  if (!fuse.is_lit()) return frame.sprites().art("parts/popup_flat", options);
  options.pose = stirring_pose(fuse.ticks(), physics::to_ticks(popup.delay));
  return frame.sprites().art("parts/popup_stirring", options);
}

}  // namespace

/// Pop-ups may lie over each other in their hundreds, so a cell shows only one for each way that needles point: the
/// one that is furthest on.
void draw_popups(Frame& frame) {
  const std::vector<world::Popup>& popups = frame.room.plan().popups;
  const Box view = frame.view(physics::tile_size);
  std::vector<int> shown;
  for (int index = 0; index < std::ssize(popups); ++index) {
    if (overlaps(box_of(popups[index].area), view)) shown.push_back(index);
  }
  if (shown.empty()) return;
  std::ranges::stable_sort(shown, {}, [&](int index) {
    return std::pair(!is_popup_standing(frame.room, frame.state, index), !frame.state.popups[index].is_lit());
  });

  const physics::Cell first = cell_at(view.min);
  const physics::Cell last = cell_at(view.max);
  world::Grid<std::uint8_t> ways_drawn(last.column - first.column + 1, last.row - first.row + 1);
  for (const int index : shown) {
    const Box area = box_of(popups[index].area);
    const int way = 1 << physics::direction_index(popups[index].points);
    const Sprite& sprite = sprite_of(frame, index);
    for_each_cell(intersection(area, view), [&](physics::Cell cell) {
      std::uint8_t& drawn = ways_drawn[{cell.column - first.column, cell.row - first.row}];
      if ((drawn & way) != 0 || frame.room.tile(cell) == world::Tile::cloth) return;
      drawn |= way;
      frame.show(sprite, centre_of(cell));
    });
  }
}

}  // namespace qs::render
