#pragma once

#include <filesystem>

#include "quarterstitch/base/diagnostic.hpp"

namespace qs::audio {

inline constexpr int longest_tune = 1200;  ///< seconds

/// Reads an OGG file through, and says why it would not play. It needs no device.
Diagnostics check_music(const std::filesystem::path& file);

}  // namespace qs::audio
