#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/base/diagnostic.hpp"

namespace qs::formats {

/// After a theme's name, it means the other side of that cloth.
inline constexpr std::string_view reverse_suffix = "-reverse";

inline constexpr std::string_view theme_suffix = ".theme.json";

/// A theme's name, less any `reverse_suffix`.
std::string_view face_of(std::string_view theme);

/// A theme that an author has made is named by its file's absolute path. Empty for one that ships.
std::filesystem::path own_theme_file(std::string_view theme);

/// The folder that holds the game's own `assets` and `levels`.
struct DataFolder {
  std::filesystem::path root;

  std::filesystem::path assets() const { return root / "assets"; }
  std::filesystem::path levels() const { return root / "levels"; }

  /// For one of `feel_names()`.
  std::filesystem::path feel(std::string_view name) const;

  /// For one of `theme_names()`.
  std::filesystem::path theme(std::string_view name) const;

  /// What ships, in natural order.
  std::vector<std::string> feel_names() const;
  std::vector<std::string> theme_names() const;
};

/// Finds it from any working directory: `$QUARTERSTITCH_DATA` if that is set; else where an installed copy has it;
/// else the source folder that the program was built from.
/// `program` is `argv[0]`, and may be empty.
Loaded<DataFolder> find_data_folder(const std::filesystem::path& program = {});

}  // namespace qs::formats
