#pragma once

#include "quarterstitch/render/theme.hpp"
#include "scenery/relief.hpp"

// The solid cloth, in the order in which it is painted.
namespace qs::render {

/// One block of a room's picture, and all that is needed to paint cloth on it.
struct ClothWork {
  Canvas& canvas;
  const Relief& relief;
  const Walls& walls;
  const Theme& theme;
  const Loom& loom;
};

inline constexpr float binding_width = 20.6F;  ///< px: just over half a tile, so that a thin wall is all binding.

void paint_wall_shadows(const ClothWork& work);
void paint_patchwork(const ClothWork& work);

/// The scallops, the felt, and its running stitch.
void paint_binding(const ClothWork& work);

/// The motifs on small islands.
void paint_embroidery(const ClothWork& work);

}  // namespace qs::render
