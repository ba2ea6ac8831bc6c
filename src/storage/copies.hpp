#pragma once

#include <filesystem>
#include <string_view>

// Keeping what a file holds before it is replaced. No copy is ever written over, and none is made twice. Everything
// here throws `std::system_error`.

namespace qs::storage {

/// Copies `NAME` to `NAME`, `before`, a number and `after`, and gives the path of the copy.
std::filesystem::path keep_numbered_copy(const std::filesystem::path& file, std::string_view before = ".",
                                         std::string_view after = ".bak");

/// Copies `NAME` to `NAME.bak`, and gives that path. What was there moves on to `NAME.N.bak`.
std::filesystem::path keep_latest_copy(const std::filesystem::path& file);

}  // namespace qs::storage
