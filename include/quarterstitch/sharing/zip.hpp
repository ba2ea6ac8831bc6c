#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/base/read_file.hpp"

// A pack as a zip, in memory.

namespace qs::sharing {

inline constexpr std::size_t max_zip_size = 32 * mebibyte;
inline constexpr std::size_t max_unpacked_size = 64 * mebibyte;
inline constexpr std::size_t max_zip_entries = 2000;
inline constexpr std::size_t max_entry_depth = 12;  ///< Folders, and the file.

struct Bundle {
  std::string folder;                        ///< The name of the one on top. May be empty.
  std::map<std::string, std::string> files;  ///< By path from there, with `/`. None climbs out, and none is hidden.

  friend bool operator==(const Bundle&, const Bundle&) = default;
};

/// A read-me or a licence.
bool is_note_file(const std::filesystem::path& path);

/// Refuses and renames what `read_zip` would. `name` stands for the zip in errors.
Loaded<std::string> write_zip(const std::string& name, const Bundle& bundle);

/// Keeps only the kinds of file that a pack can have. A link, or a path that leads out, is an error. A name that
/// Windows forbids, or that differs from another only by case, is changed with a warning, and so is each path to it.
Loaded<Bundle> read_zip(const std::string& name, std::string_view bytes);

}  // namespace qs::sharing
