#include "quarterstitch/render/scenery/scenery.hpp"

#include "scenery/backdrop.hpp"
#include "scenery/cloth.hpp"
#include "scenery/markings.hpp"

namespace qs::render {
namespace {

/// The most pixels along the side of what is painted in one go. It bounds the working memory, whatever is asked for.
constexpr int block_side = 512;

Vec2 size_of(const world::Grid<world::Tile>& tiles) {
  return Vec2{1.0 * tiles.columns(), 1.0 * tiles.rows()} * physics::tile_size;
}

}  // namespace

struct Scenery::Prepared {
  Prepared(const SceneryKit& kit, const world::Grid<world::Tile>& tiles, Markings marked, const Site& site)
      : walls(tiles),
        layout(kit.theme().scene, walls, size_of(tiles), site),
        markings(std::move(marked)),
        zone_cloths(weave_zone_cloths(markings.zones, kit.theme(), kit.loom())) {}

  Walls walls;
  Layout layout;
  Markings markings;
  ZoneCloths zone_cloths;
};

SceneryKit::SceneryKit(Theme theme, double scale)
    : theme_(std::move(theme)), loom_(scale), backdrop_(std::make_shared<Backdrop>(theme_.scene)) {}

Scenery::Scenery(std::shared_ptr<const SceneryKit> kit, const world::Grid<world::Tile>& tiles, Markings markings,
                 const Site& site)
    : kit_(std::move(kit)), room_(std::make_shared<Prepared>(*kit_, tiles, std::move(markings), site)) {}

const Layout& Scenery::layout() const { return room_->layout; }

Canvas Scenery::paint(PixelRect area) const {
  Canvas picture(area, scale());
  for (int y = area.y; y < area.bottom(); y += block_side) {
    for (int x = area.x; x < area.right(); x += block_side) {
      Canvas block(intersection(area, {x, y, block_side, block_side}), scale(), pack(kit_->theme().shade));
      const Relief relief = measure_relief(room_->walls, block.area(), scale());
      kit_->backdrop().paint({block, relief, kit_->loom(), kit_->theme().shade}, kit_->theme().scene, room_->layout);
      const ClothWork work{block, relief, room_->walls, kit_->theme(), kit_->loom()};
      paint_zones(work, room_->markings.zones, room_->zone_cloths, room_->layout.parts());
      paint_track(work, room_->markings.track);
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
