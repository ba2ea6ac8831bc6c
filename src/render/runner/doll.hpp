#pragma once

#include "frame.hpp"

namespace qs::render {

inline constexpr const char* usual_doll = "tuft";

/// A doll as it is to be seen in one frame.
struct Figure {
  Vec2 at;
  Vec2 gravity;
  bool faces_back = false;
  Pose pose;
  double degrees = 0;  ///< Clockwise from standing on its floor.
  double stretch = 0;  ///< Along gravity, from its feet.
  double size = 1;
  double opacity = 1;  ///< Only a solid doll casts a shadow, and makes the HUD give way.
};

/// Draws the doll that the player has chosen.
void draw_doll(Frame& frame, const Figure& figure);

/// In a large window, has every pose made on other threads, in the order that turns from `gravity` will need them.
void sew_doll_ahead(const Frame& frame, Vec2 gravity);

}  // namespace qs::render
