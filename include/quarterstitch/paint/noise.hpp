#pragma once

#include <cstdint>

#include "quarterstitch/paint/colour.hpp"
#include "quarterstitch/paint/raster.hpp"

namespace qs::paint {

/// Well-stirred bits that depend on nothing but the two numbers.
constexpr std::uint32_t hash(std::uint32_t a, std::uint32_t b) {
  std::uint32_t bits = a * 0x9E3779B1U + b * 0x85EBCA77U + 0x165667B1U;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 13) * 0x297A2D39U;
  return bits ^ bits >> 16;
}

/// From -0.5 to 0.5, unrelated from one place to the next.
constexpr float white_noise(int x, int y) { return static_cast<float>(hash(x, y) & 0xFFFF) * (1.0F / 0x10000) - 0.5F; }

/// From -0.5 to 0.5, with features about one unit across. It repeats every `period` units, a power of two.
constexpr float smooth_noise(Vec2 point, int period = 1 << 16) {
  const int x = floor_to_int(point.x);
  const int y = floor_to_int(point.y);
  const float across = smoothstep(static_cast<float>(point.x - x));
  const float down = smoothstep(static_cast<float>(point.y - y));
  const int wrap = period - 1;
  const auto along_row = [&](int row) {
    return white_noise(x & wrap, row & wrap) * (1 - across) + white_noise((x + 1) & wrap, row & wrap) * across;
  };
  return along_row(y) * (1 - down) + along_row(y + 1) * down;
}

/// A stream of numbers that is the same on every platform for the same seed.
class Dice {
 public:
  explicit constexpr Dice(std::uint32_t seed) : seed_(seed) {}

  /// Seeded by a place in px, so that what is drawn there does not depend on what was drawn before.
  explicit constexpr Dice(Vec2 place) : Dice(hash(floor_to_int(place.x * 4), floor_to_int(place.y * 4))) {}

  constexpr double between(double low, double high) { return low + (high - low) * hash(seed_, rolls_++) * 0x1p-32; }

  /// No more than `reach` from the origin along either axis.
  constexpr Vec2 offset(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

 private:
  std::uint32_t seed_;
  std::uint32_t rolls_ = 0;
};

}  // namespace qs::paint
