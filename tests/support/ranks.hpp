#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace qs::test {

/// Spearman's. Equal values share the mean of their ranks.
inline double rank_correlation(const std::vector<double>& xs, const std::vector<double>& ys) {
  const auto off_middle = [](const std::vector<double>& all, double value) {
    return static_cast<double>(std::ranges::count_if(all, [&](double each) { return each < value; }) -
                               std::ranges::count_if(all, [&](double each) { return each > value; }));
  };
  double both = 0;
  double x_squares = 0;
  double y_squares = 0;
  for (std::size_t i = 0; i < xs.size(); ++i) {
    const double x = off_middle(xs, xs[i]);
    const double y = off_middle(ys, ys[i]);
    both += x * y;
    x_squares += x * x;
    y_squares += y * y;
  }
  return both / std::sqrt(x_squares * y_squares);
}

}  // namespace qs::test
