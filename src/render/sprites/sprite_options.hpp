#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "quarterstitch/physics/vec2.hpp"

namespace qs::render {

/// Moves the piece of a drawing with this id, about its own origin.
struct Joint {
  std::string_view piece;  ///< A literal: options are kept.
  physics::Vec2 shift;
  double degrees = 0;
  double height = 1;  ///< As a share of what is drawn.

  friend bool operator==(const Joint&, const Joint&) = default;
};

using Pose = std::vector<Joint>;

enum class Shadow : std::uint8_t {
  none,
  flat,    ///< Sewn down.
  close,   ///< Standing against the backdrop.
  lifted,  ///< Floating before it.
  alone,   ///< Only the shadow, centred, for something that moves apart from it.
};

/// How a drawing is made into a sprite. However it is turned, the light comes from the top left.
struct SpriteOptions {
  double degrees = 0;     ///< Clockwise: a whole number of quarter turns.
  bool mirrored = false;  ///< Before it is turned.
  double size = 1;
  std::uint32_t outline = 0x33202c;
  double outline_width = 1;  ///< px
  Shadow shadow = Shadow::lifted;
  Pose pose;

  friend bool operator==(const SpriteOptions&, const SpriteOptions&) = default;
};

}  // namespace qs::render
