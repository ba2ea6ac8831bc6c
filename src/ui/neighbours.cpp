#include "quarterstitch/ui/neighbours.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace qs::ui {

std::size_t neighbour_among(std::span<const physics::Box> boxes, std::size_t from, physics::Vec2 way) {
  constexpr double cost_of_straying = 3;
  const physics::Vec2 start = centre_of(boxes[from]);
  std::size_t best = from;
  double least = std::numeric_limits<double>::max();
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const physics::Vec2 offset = nearest_in(boxes[index], start) - start;
    const double cost = dot(offset, way) + cost_of_straying * std::abs(dot(offset, physics::tangent(way)));
    if (dot(offset, way) <= 0 || cost >= least) continue;
    least = cost;
    best = index;
  }
  return best;
}

}  // namespace qs::ui
