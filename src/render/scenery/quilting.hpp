#pragma once

#include "quarterstitch/render/paint.hpp"

namespace qs::render {

/// The brightness of a padded patch at a point: it dips into its seams, most on the sides away from the light.
inline float quilting(Vec2 point, const Box& patch) {
  const float near = saturate(1 - static_cast<float>(std::min(point.x - patch.min.x, point.y - patch.min.y)) * 0.2F);
  const float far = saturate(1 - static_cast<float>(std::min(patch.max.x - point.x, patch.max.y - point.y)) * 0.11F);
  return 1.04F - 0.3F * near * near - 0.4F * far * far;
}

}  // namespace qs::render
