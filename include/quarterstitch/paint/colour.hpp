#pragma once

#include <algorithm>
#include <cstdint>

namespace qs::paint {

/// 0xAARRGGBB with straight alpha: `SDL_PIXELFORMAT_ARGB8888`, for `SDL_BLENDMODE_BLEND`.
using Pixel = std::uint32_t;

/// Channels run from 0 to 1, and may stray beyond until they are packed.
struct Colour {
  float red = 0;
  float green = 0;
  float blue = 0;

  friend constexpr bool operator==(Colour, Colour) = default;
  friend constexpr Colour operator+(Colour a, Colour b) { return {a.red + b.red, a.green + b.green, a.blue + b.blue}; }
  friend constexpr Colour operator*(Colour c, float gain) { return {c.red * gain, c.green * gain, c.blue * gain}; }
};

constexpr float saturate(float value) { return std::min(std::max(value, 0.0F), 1.0F); }

/// Eases from 0 to 1 as `value` does, and is flat beyond.
constexpr float smoothstep(float value) {
  const float share = saturate(value);
  return share * share * (3 - 2 * share);
}

constexpr float from_byte(std::uint32_t byte) {
  return static_cast<float>(static_cast<int>(byte & 0xFF)) * (1.0F / 255);
}

/// 0 to 1 as 0 to 255, in 256 equal steps.
[[gnu::always_inline]] constexpr std::uint8_t to_byte(float share) {
  return static_cast<std::uint8_t>(std::clamp(static_cast<int>(share * 256), 0, 255));
}

/// From 0xRRGGBB, or from a pixel, whose alpha is ignored.
constexpr Colour rgb(std::uint32_t hex) { return {from_byte(hex >> 16), from_byte(hex >> 8), from_byte(hex)}; }

constexpr float alpha_of(Pixel pixel) { return from_byte(pixel >> 24); }

[[gnu::always_inline]] constexpr Pixel pack(Colour colour, float alpha = 1) {
  return Pixel{to_byte(alpha)} << 24 | Pixel{to_byte(colour.red)} << 16 | Pixel{to_byte(colour.green)} << 8 |
         to_byte(colour.blue);
}

/// The colour `share` of the way from `from` to `to`.
constexpr Colour mix(Colour from, Colour to, float share) { return from * (1 - share) + to * share; }

}  // namespace qs::paint
