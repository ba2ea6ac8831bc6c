#pragma once

#include <span>

#include "frame.hpp"

namespace qs::render {

struct Strand {
  std::span<const std::uint32_t> colours;  ///< 0xRRGGBB, taken in turn. Never empty.
  int band = 1;                            ///< Twists in one colour before the next.
  double width = 3.6;                      ///< px
  double opacity = 1;
  double taper = 0;  ///< The share of its length, at the far end, over which it thins and fades away.
};

/// Draws twisted yarn that moves. It is stamped one twist at a time from tiny sprites, so it costs by its length and
/// not by the area that it spans. The twists are counted from the start of the path.
void draw_strand(const Frame& frame, const Path& path, const Strand& strand);

/// The same outside a room: `origin` is the pixel of the path's space at the output's top left.
void draw_strand(Graphics& graphics, SDL_Point origin, const Path& path, const Strand& strand);

}  // namespace qs::render
