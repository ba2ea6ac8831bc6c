#pragma once

// Lengths are in px, with x to the right and y down. Times are in seconds or in ticks.
namespace qs::physics {

using Ticks = int;

/// Makes every timing window a whole number of ticks, and gives any display up to 200 Hz a new tick each frame.
inline constexpr Ticks ticks_per_second = 200;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

inline constexpr double tile_size = 40;  ///< px

/// The nearest whole number of ticks to a time of zero or more.
constexpr Ticks to_ticks(double seconds) {
  const double exact = seconds * ticks_per_second;
  const auto whole = static_cast<Ticks>(exact);
  return exact - whole < 0.5 ? whole : whole + 1;
}

constexpr double to_seconds(Ticks ticks) { return static_cast<double>(ticks) / ticks_per_second; }

inline constexpr double least_length = 1.0 / 65536;  ///< px

/// Rounds a length to `least_length`. Sums of such lengths are exact, so "flush with a wall" means the same on all four
/// walls; with plain doubles, rotated runs diverge and bodies creep into cloth.
constexpr double quantised(double length) {
  // Doubles this large are 2^-16 apart, so adding it rounds to the nearest step (ties to even, alike for both signs).
  constexpr double coarse = 0x1.8p36;
  return (length + coarse) - coarse;
}

}  // namespace qs::physics
