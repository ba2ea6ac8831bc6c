#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace qs::formats {

inline constexpr std::string_view feel_suffix = ".feel.json";
inline constexpr std::string_view theme_suffix = ".theme.json";
inline constexpr std::string_view schema_suffix = ".schema.json";

inline constexpr std::string_view backslash_advice = "a backslash must be doubled; in a path, use /";

/// What `beside` gives for `file` or, if that is not there and `file` is a link, what it gives for the link's target.
std::filesystem::path beside_link_or_target(
    const std::filesystem::path& file,
    const std::function<std::filesystem::path(const std::filesystem::path&)>& beside);

/// The file that a path written in `file` leads to. So that it opens on any system, either slash will do, and so will
/// any case. It starts from that file's folder or, for a link with no such file beside it, from its target's.
std::filesystem::path path_from(const std::filesystem::path& file, std::string_view written);

/// The advice on backslashes, after a colon, if JSON has made a control character of one in this path.
std::string path_advice(std::string_view written);

inline bool is_present(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(path, error);
}

}  // namespace qs::formats
