#pragma once

#include <array>
#include <span>

#include "quarterstitch/render/scenery/site.hpp"
#include "scenery/horizon.hpp"
#include "scenery/region.hpp"
#include "scenery/walls.hpp"

namespace qs::render {

/// The size that scenes are composed for, in px.
inline constexpr Vec2 scene_size = Vec2{world::screen_columns, world::screen_rows} * physics::tile_size;

/// The sizes that a prop may be cut to, where there is no room for a larger.
inline constexpr std::array prop_cuts{1.0, 0.8, 0.62};

/// Where one copy of a prop or a glow lies in a room.
struct Spot {
  Vec2 at;
  std::size_t cut = 0;  ///< A place in `prop_cuts`.
  double hanger = 0;    ///< px of thread above it.

  friend bool operator==(const Spot&, const Spot&) = default;
};

/// For each layer of a storey, its spots.
using Spots = std::vector<std::vector<Spot>>;

/// A scene laid out for one room. It is all in px, so it is the same at any scale. Storey 0 is the ground.
class Layout {
 public:
  Layout(const Scene& scene, const Walls& walls, Vec2 room_size, const Site& site);

  /// Where the top left of a storey lies in the room.
  Vec2 origin_of(int storey) const;

  const Horizon& horizon() const { return horizon_; }
  const Region& parts() const { return parts_; }

  /// Props are laid out to two screens either side of the room, and one above.
  std::span<const Spot> spots(int storey, std::size_t layer) const;

 private:
  Vec2 origin_;
  Horizon horizon_;
  Region parts_;
  std::vector<Spots> storeys_;
};

inline const std::vector<Layer>& layers_of(const Scene& scene, int storey) {
  return storey == 0 ? scene.ground : scene.heights;
}

}  // namespace qs::render
