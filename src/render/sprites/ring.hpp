#pragma once

#include <cstdint>

#include "sprites/sprite_cache.hpp"

namespace qs::render {

inline constexpr std::uint32_t ring_orange = 0xff9a3c;

/// A cord that goes `share` of the way round a circle, clockwise from its top. Its dark edge shows on any cloth.
const Sprite& ring(SpriteCache& sprites, double radius, std::uint32_t colour, double share = 1);

}  // namespace qs::render
