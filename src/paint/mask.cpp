#include "quarterstitch/paint/mask.hpp"

#include <cmath>

#include "quarterstitch/paint/colour.hpp"

namespace qs::paint {
namespace {

/// Averages each column over a window that reaches `radius` pixels up and down, its two end pixels in part. It works
/// a row at a time, which the compiler can vectorise.
Mask averaged_down(const Mask& mask, double radius) {
  const PixelRect area = mask.area();
  const int whole = static_cast<int>(radius);
  const auto part = static_cast<float>(radius - whole);
  const auto share = static_cast<float>(1 / (2 * radius + 1));
  const std::vector<std::uint8_t> blank(area.width);
  const auto row = [&](int y) { return area.contains(area.x, y) ? &mask.at(area.x, y) : blank.data(); };

  Mask result({area.x, area.y - whole - 1, area.width, area.height + 2 * whole + 2}, mask.scale());
  std::vector<int> sums(area.width);
  for (int y = result.area().y; y < result.area().bottom(); ++y) {
    const std::uint8_t* above = row(y - whole - 1);
    const std::uint8_t* entering = row(y + whole);
    const std::uint8_t* below = row(y + whole + 1);
    std::uint8_t* out = &result.at(area.x, y);
    int* sum = sums.data();
    for (int x = 0; x < area.width; ++x) {
      sum[x] += entering[x] - above[x];
      const float total = static_cast<float>(sum[x]) + part * static_cast<float>(above[x] + below[x]);
      out[x] = to_byte(total * share * (1.0F / 255));
    }
  }
  return result;
}

Mask transposed(const Mask& mask) {
  const PixelRect area = mask.area();
  Mask result({area.y, area.x, area.height, area.width}, mask.scale());
  for_each_pixel(area, [&](int x, int y) { result.at(y, x) = mask.at(x, y); });
  return result;
}

}  // namespace

Mask rounded_box_mask(const Box& box, double radius, double scale) {
  Mask mask(pixels_covering(box, scale), scale);
  const Vec2 half = (box.max - box.min) * 0.5;
  const double corner = std::min({radius, half.x, half.y});
  for_each_pixel(mask.area(), [&](int x, int y) {
    const Vec2 away = mask.centre_of(x, y) - centre_of(box);
    const Vec2 past{std::abs(away.x) - half.x + corner, std::abs(away.y) - half.y + corner};
    const double distance = past.x > 0 && past.y > 0 ? std::sqrt(dot(past, past)) : std::max(past.x, past.y);
    mask.at(x, y) = to_byte(static_cast<float>((corner - distance) * scale + 0.5));
  });
  return mask;
}

Mask blurred(const Mask& mask, double sigma) {
  // Two box blurs of width w have a variance of w * w / 6.
  const double radius = (sigma * mask.scale() * std::sqrt(6.0) - 1) / 2;
  if (radius <= 0 || mask.area().empty()) return mask;
  const auto along_one_axis = [&](const Mask& source) {
    return transposed(averaged_down(averaged_down(source, radius), radius));
  };
  return along_one_axis(along_one_axis(mask));
}

}  // namespace qs::paint
