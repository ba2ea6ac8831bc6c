#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

#include "quarterstitch/base/diagnostic.hpp"

namespace qs::storage {

/// Makes `bytes` the file's content, or gives an error that names the file and the cause.
///
/// They are written whole to a new file, flushed to the disk and renamed into place, so a crash or a full disk leaves
/// the old file as it was. The file keeps its permissions, and a symbolic link is followed and stays a link. What
/// cannot be replaced, such as `/dev/stdout` or a pipe, is just written to.
[[nodiscard]] std::optional<Diagnostic> write_safely(const std::filesystem::path& file, std::string_view bytes);

/// The same, giving only the cause.
[[nodiscard]] std::error_code replace_safely(const std::filesystem::path& file, std::string_view bytes);

struct Written {
  std::optional<Diagnostic> fault = {};
  std::filesystem::path copy = {};  ///< Of what the file held before. Empty if that was nothing, or the same.
};

/// As `write_safely`, for a file that a person may have made. What it held is kept as `NAME.bak`, and what that held
/// as `NAME.1.bak`, `NAME.2.bak` and so on. If no copy can be kept, nothing is written.
[[nodiscard]] Written write_keeping_copy(const std::filesystem::path& file, std::string_view bytes);

/// Makes a new file, whole or not at all. A name that is taken, even at the same moment, gives `errc::file_exists`.
[[nodiscard]] std::error_code create_safely(const std::filesystem::path& file, std::string_view bytes);

/// `cave.json`, and for later numbers `cave-2.json` and so on.
std::filesystem::path numbered(const std::filesystem::path& name, int number);

/// As `create_safely`, under the first `numbered` name that is free. Gives that name.
Loaded<std::filesystem::path> create_under_free_name(const std::filesystem::path& name, std::string_view bytes);

/// As `write_safely`, unless at the last moment the file is there and no longer holds `expected`. Says whether it
/// wrote.
Loaded<bool> write_unless_changed(const std::filesystem::path& file, std::string_view expected, std::string_view bytes);

/// Removes the unfinished files that writes killed over an hour ago have left in a folder.
void remove_stale_drafts(const std::filesystem::path& folder);

}  // namespace qs::storage
