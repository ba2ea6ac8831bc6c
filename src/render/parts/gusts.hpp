#pragma once

#include "frame.hpp"

namespace qs::render {

/// How long before a gust its warning starts to gather, in seconds, unless gusts come faster than that allows.
inline constexpr double gust_warning_seconds = 0.9;

/// Of the gust that is coming, or still rising. A gust begins when the swing of the push passes through nothing.
struct GustWarning {
  Vec2 way;             ///< A unit vector.
  double gathered = 0;  ///< From 0 as the warning starts, to 1 as the gust begins.
  double left = 0;      ///< 1 until it fades, as the gust nears its height. 0 while there is no warning.
};

/// A swing that does no more than cancel the steady push is a lull, and has no warning.
GustWarning gust_warning(const world::Zone& zone, physics::Ticks age);

/// Windsocks that show the push now, and chevrons that gather beside them before a gust.
void draw_gusts(const Frame& frame, const world::Zone& zone);

}  // namespace qs::render
