#pragma once

#include <memory>

#include "quarterstitch/render/scenery/site.hpp"
#include "quarterstitch/render/theme.hpp"
#include "quarterstitch/world/grid.hpp"
#include "quarterstitch/world/parts/zone.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::render {

class Backdrop;
class Layout;

/// A theme made ready to paint at one scale: its weaves woven, and its props kept once they are sewn. Every room of
/// the theme can use the same one, and threads may share it.
class SceneryKit {
 public:
  /// `scale` is pixels to the px: 1 at 720p and 3 at 4K.
  SceneryKit(Theme theme, double scale);

  const Theme& theme() const { return theme_; }
  const Loom& loom() const { return loom_; }
  double scale() const { return loom_.scale(); }
  const Backdrop& backdrop() const { return *backdrop_; }

 private:
  Theme theme_;
  Loom loom_;
  std::shared_ptr<const Backdrop> backdrop_;
};

/// What a room's listed parts add to its scenery, behind the cloth.
struct Markings {
  std::vector<world::Zone> zones;
  Path track;  ///< Through each place where the zipper rests.
};

Markings markings_of(const world::Room& room);

/// The picture of all in a room that never moves: backdrop, markings, shadows and solid cloth. It is endless: beyond
/// the grid, the nearest cell carries on. Copies are cheap and keep alive all that they need, and threads may share
/// one.
class Scenery {
 public:
  Scenery(std::shared_ptr<const SceneryKit> kit, const world::Grid<world::Tile>& tiles, Markings markings = {},
          const Site& site = {});

  double scale() const { return kit_->scale(); }
  const Layout& layout() const;

  /// The same backdrop, laid out as it is, behind other cloth and markings. It is far quicker to make.
  Scenery redrawn(const world::Grid<world::Tile>& tiles, Markings markings) const;

  /// Boxes, in px, outside which its picture is that of one that it was redrawn from, on a grid of the same size.
  std::vector<physics::Box> differences(const Scenery& before) const;

  /// An opaque piece of the picture, whose pixel (0, 0) is at the room's top left corner. A pixel's colour does not
  /// depend on the area asked for, so pieces join exactly.
  Canvas paint(PixelRect area) const;

 private:
  struct Prepared;

  std::shared_ptr<const SceneryKit> kit_;
  std::shared_ptr<const Prepared> room_;
};

}  // namespace qs::render
