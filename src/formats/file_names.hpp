#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

namespace qs::formats {

inline constexpr std::string_view feel_suffix = ".feel.json";
inline constexpr std::string_view theme_suffix = ".theme.json";
inline constexpr std::string_view schema_suffix = ".schema.json";

/// A path written in a file, from that file's folder. Either slash will do, so that it opens on any system.
inline std::filesystem::path path_from(const std::filesystem::path& folder, std::string_view written) {
  std::u8string path(written.begin(), written.end());
  std::ranges::replace(path, u8'\\', u8'/');
  std::ranges::replace(path, u8'\0', u8'?');  // A NUL would end the path early, at some other file.
  return folder / path;
}

inline bool is_present(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(path, error);
}

}  // namespace qs::formats
