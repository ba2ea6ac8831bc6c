#pragma once

#include <string>
#include <vector>

#include "quarterstitch/render/graphics.hpp"

namespace qs::render {

/// As many as the legend has room for.
inline constexpr std::size_t most_curves = 16;

struct Curve {
  std::string label;
  int family = 0;            ///< Curves of one family share a colour and a stitch.
  std::vector<Vec2> points;  ///< At least one, and none below zero.
};

struct Plot {
  std::string title;
  std::string x_label;
  std::string y_label;
  std::vector<Curve> curves;
};

/// Covers the output with the plot, sewn on linen. Each curve is numbered, so colour is never the only difference.
void draw_plot(Graphics& graphics, const Plot& plot);

/// Round numbers from 0 to `highest` or just beyond, at most ten steps of 1, 2 or 5 times a power of ten.
std::vector<double> axis_ticks(double highest);

}  // namespace qs::render
