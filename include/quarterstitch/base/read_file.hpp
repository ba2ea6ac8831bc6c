#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "quarterstitch/base/diagnostic.hpp"

namespace qs {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;
inline constexpr std::size_t max_file_size = mebibyte;

/// A file's bytes. A folder, a device, a pipe or a file over the limit is refused without being read. It waits a
/// little for one that another program is holding.
Loaded<std::string> read_file(const std::filesystem::path& path, std::size_t limit = max_file_size);

/// The error for one that is over the limit.
Diagnostic too_large(const std::filesystem::path& path, std::size_t limit);

}  // namespace qs
