#include "quarterstitch/render/scenery/scenery.hpp"

#include <algorithm>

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
        layout(std::make_shared<Layout>(kit.theme().scene, walls, size_of(tiles), site)),
        markings(std::move(marked)),
        zone_cloths(woven(kit)) {}

  Prepared(const SceneryKit& kit, const world::Grid<world::Tile>& tiles, Markings marked, const Prepared& before)
      : walls(tiles), layout(before.layout), markings(std::move(marked)), zone_cloths(before.zone_cloths) {
    const auto is_woven = [&](const world::Zone& zone) { return zone_cloths->contains(zone.type); };
    if (!std::ranges::all_of(markings.zones, is_woven)) zone_cloths = woven(kit);
  }

  std::shared_ptr<const ZoneCloths> woven(const SceneryKit& kit) const {
    return std::make_shared<ZoneCloths>(weave_zone_cloths(markings.zones, kit.theme(), kit.loom()));
  }

  Walls walls;
  std::shared_ptr<const Layout> layout;
  Markings markings;
  std::shared_ptr<const ZoneCloths> zone_cloths;
};

SceneryKit::SceneryKit(Theme theme, double scale)
    : theme_(std::move(theme)), loom_(scale), backdrop_(std::make_shared<Backdrop>(theme_.scene)) {}

Scenery::Scenery(std::shared_ptr<const SceneryKit> kit, const world::Grid<world::Tile>& tiles, Markings markings,
                 const Site& site)
    : kit_(std::move(kit)), room_(std::make_shared<Prepared>(*kit_, tiles, std::move(markings), site)) {}

const Layout& Scenery::layout() const { return *room_->layout; }

Markings markings_of(const world::Room& room) {
  Markings markings{.zones = room.plan().zones};
  if (room.zipper() != world::far_off) markings.track.push_back(centre_of(room.zipper()));
  for (const physics::Cell stop : room.plan().track.stops) markings.track.push_back(centre_of(stop));
  return markings;
}

Scenery Scenery::redrawn(const world::Grid<world::Tile>& tiles, Markings markings) const {
  Scenery next = *this;
  next.room_ = std::make_shared<Prepared>(*kit_, tiles, std::move(markings), *room_);
  return next;
}

std::vector<Box> Scenery::differences(const Scenery& before) const {
  constexpr double reach = 64;  // px: a cell shapes the binding of those beside it, whose lace casts a shadow.
  const Markings& now = room_->markings;
  const Markings& then = before.room_->markings;
  std::vector<Box> boxes = room_->walls.differences(before.room_->walls);
  for_each_unshared(now.zones, then.zones, [&](const world::Zone& zone) { boxes.push_back(box_of(zone.area)); });
  for (const Path* track : {&now.track, &then.track}) {
    for (std::size_t stop = 1; stop < track->size() && now.track != then.track; ++stop)
      boxes.push_back(box_around((*track)[stop - 1], (*track)[stop], 0));
  }
  for (Box& box : boxes) box = grown(box, reach);
  return boxes;
}

Canvas Scenery::paint(PixelRect area) const {
  Canvas picture(area, scale());
  for (int y = area.y; y < area.bottom(); y += block_side) {
    for (int x = area.x; x < area.right(); x += block_side) {
      Canvas block(intersection(area, {x, y, block_side, block_side}), scale(), pack(kit_->theme().shade));
      const Relief relief = measure_relief(room_->walls, block.area(), scale());
      kit_->backdrop().paint({block, relief, kit_->loom(), kit_->theme().shade}, kit_->theme().scene, layout());
      const ClothWork work{block, relief, room_->walls, kit_->theme(), kit_->loom()};
      paint_zones(work, room_->markings.zones, *room_->zone_cloths, layout().parts());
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
