#include "scenery/layout.hpp"

#include <algorithm>
#include <cmath>

#include "scenery/arranger.hpp"

namespace qs::render {
namespace {

constexpr double storey_shift = 467;  // px sideways for each screen of height, so that clouds do not line up.
constexpr int screens_beside = 2;
constexpr double part_square = physics::tile_size / 2;

/// The scene is centred on a small room, as the window is, and starts at the bottom left of a large one. So it stays
/// where it is on the screen while an author adds columns or rows.
Vec2 scene_origin_for(Vec2 room_size) {
  const Vec2 spare = room_size - scene_size;
  return {std::min(spare.x / 2, 0.0), spare.y > 0 ? spare.y : spare.y / 2};
}

std::optional<std::uint32_t> seed_for(const Scene& scene, const Site& site) {
  if (!scene.varies || site.name.empty()) return std::nullopt;
  return hash_of_name(site.name);
}

Region region_round_room(Vec2 room_size, std::span<const Box> boxes) {
  return {grown({{}, room_size}, 2 * physics::tile_size), part_square, boxes};
}

Region open_air(const Walls& walls, const Box& bounds) {
  std::vector<Box> air;
  for_each_cell(bounds, [&](Cell cell) {
    if (!walls.solid(cell)) air.push_back(box_of(cell));
  });
  return {bounds, physics::tile_size, air};
}

}  // namespace

Layout::Layout(const Scene& scene, const Walls& walls, Vec2 room_size, const Site& site)
    : origin_(scene_origin_for(room_size)),
      horizon_(scene, seed_for(scene, site)),
      parts_(region_round_room(room_size, site.parts)) {
  const int screens = static_cast<int>(std::ceil(room_size.x / scene_size.x));
  const int storeys = static_cast<int>(std::ceil(room_size.y / scene_size.y)) + 1;
  const Region pits = region_round_room(room_size, site.pits);
  const Region veils = region_round_room(room_size, site.veils);
  const Region air = open_air(walls, {origin_ - Vec2{screens_beside * scene_size.x, (storeys - 1) * scene_size.y},
                                      origin_ + Vec2{(screens + screens_beside) * scene_size.x, scene_size.y}});
  const Grounds grounds{horizon_, parts_, pits, veils, air, seed_for(scene, site)};
  for (int storey = 0; storey < storeys; ++storey) {
    Arranger arranger(grounds, layers_of(scene, storey), storey, origin_of(storey));
    for (int screen = -screens_beside; screen < screens + screens_beside; ++screen)
      arranger.fill(screen, origin_.x + screen * scene_size.x);
    storeys_.push_back(arranger.spots());
  }
}

Vec2 Layout::origin_of(int storey) const { return origin_ + Vec2{storey_shift, -scene_size.y} * storey; }

std::span<const Spot> Layout::spots(int storey, std::size_t layer) const {
  return storey < std::ssize(storeys_) ? storeys_[storey][layer] : std::span<const Spot>{};
}

}  // namespace qs::render
