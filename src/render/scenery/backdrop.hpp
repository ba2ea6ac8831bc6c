#pragma once

#include "quarterstitch/render/theme.hpp"
#include "scenery/layers.hpp"

namespace qs::render {

/// The size that scenes are composed for, in px.
inline constexpr Vec2 scene_size = Vec2{world::screen_columns, world::screen_rows} * physics::tile_size;

/// A scene with its props sewn, ready to paint at one scale.
class Backdrop {
 public:
  Backdrop(const Theme& theme, const Loom& loom);

  /// `origin` is where the top left of the scene's ground lies in the room.
  void paint(const BackdropWork& work, Vec2 origin) const;

  struct SewnLayer {
    Layer layer;
    Canvas picture;  ///< Of a prop.
  };

 private:
  Sky sky_;
  std::vector<SewnLayer> ground_;
  std::vector<SewnLayer> heights_;
};

}  // namespace qs::render
