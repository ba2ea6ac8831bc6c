#include "quarterstitch/render/scenery/scenery.hpp"

#include "scenery/backdrop.hpp"
#include "scenery/cloth.hpp"
#include "scenery/markings.hpp"

namespace qs::render {
namespace {

/// The most pixels along the side of what is painted in one go. It bounds the working memory, whatever is asked for.
constexpr int block_side = 512;

/// The scene is centred on a small room, as the window is, and starts at the bottom left of a large one. So it stays
/// where it is on the screen while an author adds columns or rows.
Vec2 scene_origin_for(const world::Grid<world::Tile>& tiles) {
  const Vec2 spare = Vec2{1.0 * tiles.columns(), 1.0 * tiles.rows()} * physics::tile_size - scene_size;
  return {std::min(spare.x / 2, 0.0), spare.y > 0 ? spare.y : spare.y / 2};
}

}  // namespace

SceneryKit::SceneryKit(Theme theme, double scale)
    : theme_(std::move(theme)), loom_(scale), backdrop_(std::make_shared<Backdrop>(theme_, loom_)) {}

Scenery::Scenery(std::shared_ptr<const SceneryKit> kit, const world::Grid<world::Tile>& tiles, Markings markings)
    : kit_(std::move(kit)),
      walls_(std::make_shared<Walls>(tiles)),
      markings_(std::make_shared<Markings>(std::move(markings))),
      scene_origin_(scene_origin_for(tiles)) {}

Canvas Scenery::paint(PixelRect area) const {
  Canvas picture(area, scale());
  for (int y = area.y; y < area.bottom(); y += block_side) {
    for (int x = area.x; x < area.right(); x += block_side) {
      Canvas block(intersection(area, {x, y, block_side, block_side}), scale(), pack(kit_->theme().shade));
      const Relief relief = measure_relief(*walls_, block.area(), scale());
      kit_->backdrop().paint({block, relief, kit_->loom(), kit_->theme().shade}, scene_origin_);
      const ClothWork work{block, relief, *walls_, kit_->theme(), kit_->loom()};
      paint_zones(work, markings_->zones);
      paint_track(work, markings_->track);
      paint_wall_shadows(work);
      paint_patchwork(work);
      paint_binding(work);
      paint_embroidery(work);
      picture.copy_from(block);
    }
  }
  return picture;
}

}  // namespace qs::render
