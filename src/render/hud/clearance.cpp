#include "quarterstitch/render/clearance.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "quarterstitch/paint/raster.hpp"
#include "quarterstitch/render/paint.hpp"

namespace qs::render {

namespace {

// In design units.
constexpr double search_step = 16;
constexpr double side_room = 14;
constexpr double harmless_overlap = 3;

bool covers_any(const Box& label, const std::vector<Box>& things) {
  const Box inner = box_around(label.min, label.max, -harmless_overlap);
  return std::ranges::any_of(things, [&](const Box& thing) { return overlaps(inner, thing); });
}

/// Every shift along one axis, by whole steps, that keeps a span in the output.
std::vector<double> shifts_within(double low, double high, double output) {
  std::vector<double> shifts;
  for (int step = -floor_to_int((low - side_room) / search_step); high + step * search_step <= output - side_room;
       ++step)
    shifts.push_back(step * search_step);
  return shifts;
}

}  // namespace

Box Clearance::take(const Box& home, Freedom freedom) {
  Box best = home;
  const bool sticks_out = home.min.x < 0 || home.min.y < 0 || home.max.x > output.x || home.max.y > output.y;
  if (sticks_out || ((freedom == Freedom::anywhere || !scrolls) && covers_any(home, fixed))) {
    const std::vector<double> across = shifts_within(home.min.x, home.max.x, output.x);
    const std::vector<double> down = freedom == Freedom::anywhere
                                         ? shifts_within(home.min.y, home.max.y, output.y)
                                         : std::vector{0.0, output.y - home.max.y - home.min.y};
    double nearest = std::numeric_limits<double>::max();
    for (const double y : down) {
      for (const double x : across) {
        const Box moved{home.min + Vec2{x, y}, home.max + Vec2{x, y}};
        if (x * x + y * y >= nearest || covers_any(moved, fixed)) continue;
        nearest = x * x + y * y;
        best = moved;
      }
    }
  }
  fixed.push_back(best);
  return best;
}

bool Clearance::hides(const Box& box) const { return covers_any(box, passing); }

}  // namespace qs::render
