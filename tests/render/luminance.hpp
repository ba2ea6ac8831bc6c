#pragma once

#include <algorithm>
#include <cmath>

#include "quarterstitch/paint/colour.hpp"

// As WCAG 2 defines them.
namespace qs::test {

inline double luminance(paint::Colour colour) {
  const auto linear = [](double value) {
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

inline double contrast_ratio(paint::Colour a, paint::Colour b) {
  const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return std::max(ratio, 1 / ratio);
}

}  // namespace qs::test
