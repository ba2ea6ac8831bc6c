#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <string>

namespace qs::audio {

/// As SDL takes it.
inline std::string utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

/// A whole line.
inline std::string warning(const std::filesystem::path& path, const std::string& cause) {
  return fmt::format("{}: warning: {}\n", utf8(path), cause);
}

}  // namespace qs::audio
