#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace qs::render {

inline constexpr double longest_trail_seconds = 1.5;

/// The looks of the thread behind the runner: a file under `assets/art/trails`.
struct TrailStyle {
  std::vector<std::uint32_t> colours;  ///< 0xRRGGBB, taken in turn along the thread. Never empty.
  int band = 1;                        ///< Twists in one colour before the next.
  double width = 3.6;                  ///< px
  double seconds = 0.9;                ///< How far back it reaches.
  bool glints = false;
};

/// Throws `std::runtime_error`, naming the file, the place and the cause.
TrailStyle load_trail_style(const std::filesystem::path& file);

}  // namespace qs::render
