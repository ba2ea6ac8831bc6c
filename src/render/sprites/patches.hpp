#pragma once

#include "sprites/sprite_cache.hpp"

namespace qs::render {

/// The linen that text is embroidered on.
enum class Backing : std::uint8_t {
  label,  ///< In the HUD.
  sign,   ///< Sewn flat to the backdrop, so that it does not look like something to stand on.
};

/// Anchored at its middle. `size` is in design units.
const Sprite& patch(SpriteCache& sprites, Backing backing, Vec2 size);

}  // namespace qs::render
