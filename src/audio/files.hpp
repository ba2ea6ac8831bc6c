#pragma once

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
  return utf8(path) + ": warning: " + cause + '\n';
}

}  // namespace qs::audio
