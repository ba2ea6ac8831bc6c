#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/fields.hpp"

namespace qs::formats {

inline constexpr std::string_view feel_suffix = ".feel.json";

inline constexpr std::string_view schema_suffix = ".schema.json";

inline constexpr std::string_view backslash_advice = "a backslash must be doubled; in a path, use /";

/// What `beside` gives for `file` or, if that is not there and `file` is a link, what it gives for the link's target.
std::filesystem::path beside_link_or_target(
    const std::filesystem::path& file,
    const std::function<std::filesystem::path(const std::filesystem::path&)>& beside);

/// The file that a path written in `file` leads to. So that it opens on any system, either slash will do, and so will
/// any case. It starts from that file's folder or, for a link with no such file beside it, from its target's.
std::filesystem::path path_from(const std::filesystem::path& file, std::string_view written);

/// For what a pack carries: as `path_from`, with or without its suffix, and failing that from the pack's own folder.
std::filesystem::path carried_path(const std::filesystem::path& file, std::string_view written,
                                   std::string_view suffix);

/// False, after an error at the field, if the path in it climbs out of its source's fence. No file is looked at.
bool is_written_inside(const Field& field, std::string_view written);

/// The same for the file that was found for it, which a link may lead out to.
bool is_found_inside(const Field& field, const std::filesystem::path& found);

/// The advice on backslashes, after a colon, if JSON has made a control character of one in this path.
std::string path_advice(std::string_view written);

inline bool is_present(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(path, error);
}

}  // namespace qs::formats
