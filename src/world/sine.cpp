#include "quarterstitch/world/sine.hpp"

#include <cmath>
#include <initializer_list>
#include <numbers>

namespace qs::world {

double sine_of_cycles(double cycles) {
  // Fold onto the quarter cycle either side of zero, where six terms of the series are enough.
  double folded = cycles - std::floor(cycles + 0.25);
  if (folded > 0.25) folded = 0.5 - folded;
  const double x = 2 * std::numbers::pi * folded;
  const double x2 = x * x;
  double series = 1;
  for (const double factor : {1.0 / (10 * 11), 1.0 / (8 * 9), 1.0 / (6 * 7), 1.0 / (4 * 5), 1.0 / (2 * 3)}) {
    series = 1 - x2 * factor * series;
  }
  return x * series;
}

}  // namespace qs::world
