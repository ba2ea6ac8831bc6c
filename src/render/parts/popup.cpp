#include <cmath>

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
  Cut cut{.degrees = standing_degrees(-popup.points), .outline_width = 0.9, .shadow = Shadow::close};
  if (is_popup_standing(frame.room, frame.state, index)) return frame.workshop().art("parts/needles", cut);
  if (!fuse.is_lit()) return frame.workshop().art("parts/popup_flat", cut);
  cut.pose = stirring_pose(fuse.ticks(), physics::to_ticks(popup.delay));
  return frame.workshop().art("parts/popup_stirring", cut);
}

}  // namespace

void draw_popups(Frame& frame) {
  for (int index = 0; index < std::ssize(frame.state.popups); ++index) {
    const Box area = box_of(frame.room.plan().popups[index].area);
    if (!overlaps(area, frame.view(physics::tile_size))) continue;
    const Sprite& sprite = sprite_of(frame, index);
    frame.for_each_tile([&](physics::Cell cell, world::Tile tile) {
      if (tile != world::Tile::cloth && contains(area, centre_of(cell))) frame.show(sprite, centre_of(cell));
    });
  }
}

}  // namespace qs::render
